import { Problem, type ContextView, type RunView } from '@keelson/contracts';
import { isLeaseActor, viewContext, viewRun } from '@keelson/engine';
import type { StoredEvent } from '@keelson/store';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import { advance, newRun } from './loaded-run.ts';
import { readRunRow } from './read-run.ts';

/** The events of one commit share their actor and their time. */
const inOneWorkerCommit = (event: StoredEvent | undefined, next: StoredEvent | undefined): boolean =>
  event !== undefined && isLeaseActor(event.actor) && event.actor === next?.actor && event.at === next.at;

export async function readRunAt(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  seq: number | undefined,
): Promise<RunView> {
  await readRunRow(runtime, caller, runId);
  const read = await runtime.log.read(caller.tenantId, runId, { limit: seq === undefined ? undefined : seq + 1 });
  const events = read.slice(0, seq);
  const view = viewRun(advance(newRun(runId), events).state);
  // Work that is due reads as queued, but in the middle of a worker's commit that worker was already doing it.
  const atWork = view.status === 'queued' && inOneWorkerCommit(events.at(-1), read[events.length]);
  return atWork ? { ...view, status: 'running' } : view;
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
