import { Draft, principalActor, type RunState } from '@keelson/engine';
import type { Commit } from '@keelson/store';
import type { Caller } from '../access/caller.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { announce } from './announce.ts';
import { advance, loadRun, noSuchRun, type LoadedRun } from './loaded-run.ts';
import { commitOf } from './projection.ts';

type Command = (draft: Draft) => void;

/** Reads what a command needs before the run is locked. It is called again if the configuration changes meanwhile. */
type Plan = (configuration: Configuration, state: RunState) => Command | Promise<Command>;

interface Amendment {
  actor: string;
  /** How far the log is known; the rest is read under the run's lock. */
  run: LoadedRun;
  configuration: Configuration;
}

/** Appends to a run without its lease, and gives its state afterwards. */
export async function amendRun(
  runtime: Runtime,
  { actor, run, configuration }: Amendment,
  plan: Plan,
): Promise<RunState> {
  const { tenantId } = configuration;
  const command = await plan(configuration, run.state);
  let [before, state] = [run.state, run.state];
  let commit: Commit | undefined;
  const result = await runtime.log.amend(tenantId, state.id, run.head.seq, (newer) => {
    const current = advance(run, newer);
    const draft = new Draft(current.state, Date.now(), actor);
    command(draft);
    ({ before, state } = draft);
    commit = draft.events.length > 0 ? commitOf(runtime, draft, current.head, { configuration }) : undefined;
    return commit;
  });
  if (result === 'reconfigured') {
    return amendRun(runtime, { actor, run, configuration: await runtime.configurations.latest(tenantId) }, plan);
  }
  if (result === 'gone') throw noSuchRun();
  if (result !== 'committed')
    throw new Error(`The run ${state.id} refused a command (${result}); rebuild its projections`);
  if (commit) announce(runtime, tenantId, { before, state }, commit);
  return state;
}

/** Carries out a command that comes from no caller, such as a tool's callback. */
export async function tellRun(
  runtime: Runtime,
  tenantId: string,
  runId: string,
  actor: string,
  plan: Plan,
): Promise<RunState> {
  const run = await runtime.runs.load(tenantId, runId);
  if (run.head.seq === 0) throw noSuchRun();
  return amendRun(runtime, { actor, run, configuration: await runtime.configurations.latest(tenantId) }, plan);
}

/** Carries out a caller's command on a run, whether or not a worker has it. */
export async function commandRun(runtime: Runtime, caller: Caller, runId: string, plan: Plan): Promise<RunState> {
  const run = await loadRun(runtime, caller, runId);
  const configuration = await runtime.configurations.at(caller.tenantId, caller.revision);
  return amendRun(runtime, { actor: principalActor(caller.principal.id), run, configuration }, plan);
}
