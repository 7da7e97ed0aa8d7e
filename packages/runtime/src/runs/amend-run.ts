import { Draft, principalActor, type RunState } from '@keelson/engine';
import type { Commit } from '@keelson/store';
import type { Caller } from '../access/caller.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { announce } from './announce.ts';
import { advance, loadRun, type LoadedRun } from './loaded-run.ts';
import { commitOf } from './projection.ts';

interface Amendment {
  tenantId: string;
  actor: string;
  /** How far the log is known; the rest is read under the run's lock. */
  run: LoadedRun;
  configuration?: Configuration;
}

/** Gives the run's state afterwards, or nothing if the configuration changed meanwhile. */
export async function amendRun(
  runtime: Runtime,
  amendment: Amendment,
  command: (draft: Draft) => void,
): Promise<RunState | undefined> {
  const { tenantId, actor, run, configuration } = amendment;
  let draft: Draft | undefined;
  let commit: Commit | undefined;
  const result = await runtime.log.amend(tenantId, run.state.id, run.head.seq, (newer) => {
    const { state, head } = advance(run, newer);
    draft = new Draft(state, Date.now(), actor);
    command(draft);
    commit = draft.events.length > 0 ? commitOf(draft, head, { configuration }) : undefined;
    return commit;
  });
  if (result === 'reconfigured') return undefined;
  if (result !== 'committed')
    throw new Error(`The run ${run.state.id} refused a command (${result}); rebuild its projections`);
  if (commit) announce(runtime, commit);
  return draft?.state;
}

/** Carries out a caller's command on a run, whether or not a worker has it. */
export async function commandRun(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  command: (draft: Draft, configuration: Configuration) => void,
): Promise<RunState> {
  const { tenantId } = caller;
  const { configurations } = runtime;
  const amendment = {
    tenantId,
    actor: principalActor(caller.principal.id),
    run: await loadRun(runtime, caller, runId),
  };
  for (
    let current = await configurations.at(tenantId, caller.revision);
    ;
    current = await configurations.latest(tenantId)
  ) {
    const configuration = current;
    const state = await amendRun(runtime, { ...amendment, configuration }, (draft) => command(draft, configuration));
    if (state) return state;
  }
}
