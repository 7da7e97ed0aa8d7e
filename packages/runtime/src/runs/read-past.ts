import { Problem, type ContextView, type RunView } from '@keelson/contracts';
import { viewContext, viewRun } from '@keelson/engine';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import { advance, newRun } from './loaded-run.ts';
import { readRunRow } from './read-run.ts';

export async function readRunAt(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  seq: number | undefined,
): Promise<RunView> {
  await readRunRow(runtime, caller, runId);
  return viewRun(advance(newRun(runId), await runtime.log.read(caller.tenantId, runId, { limit: seq })).state);
}

/** What the model saw in the last request up to `seq`. It is not stored, but made again from the log. */
export async function readContext(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  seq: number | undefined,
): Promise<ContextView> {
  await readRunRow(runtime, caller, runId);
  const events = await runtime.log.read(caller.tenantId, runId, { limit: seq });
  const count = events.findLastIndex(({ type }) => type === 'model.requested') + 1;
  if (count === 0) throw new Problem('not_found', 'The model had not been asked anything by then');
  const { state } = advance(newRun(runId), events.slice(0, count));
  const { run, invocation } = state.lifecycle;
  const pinned = await runtime.configurations.at(caller.tenantId, invocation.revision);
  return viewContext(state, pinned.definitionOf(run.agent));
}
