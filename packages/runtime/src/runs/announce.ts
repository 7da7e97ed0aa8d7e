import { statusOf, type Draft } from '@keelson/engine';
import type { Commit } from '@keelson/store';
import type { Runtime } from '../runtime.ts';
import { isResting } from './projection.ts';

/** A longer delay is left to the sweeper, whose lateness then no longer matters. */
const LONGEST_TIMER_MS = 30_000;

/** Tells listeners and workers of a commit. If the process dies first, they find it by themselves a little later. */
export function announce(
  { hints, doorbells }: Runtime,
  tenantId: string,
  { before, state }: Pick<Draft, 'before' | 'state'>,
  commit: Commit,
): void {
  const { runId, run, guard, events, release, outbox, waits } = commit;
  const resting = isResting(run.status);
  // A command must reach the lease holder, and an outcome the long polls. The rest matters only to a stream.
  const isNews = resting || (guard.epoch === undefined && guard.seq > 0) || hints.isWatched(runId);
  if (events.length > 0 && isNews) hints.publish({ kind: 'moved', about: runId, seq: run.head, resting }, state);
  if (hints.isWatched(tenantId) && (before.seq === 0 || waits.length > 0 || statusOf(before) !== run.status)) {
    hints.publish({ kind: 'changed', about: tenantId, runId });
  }
  for (const { id: waitId, kind, status, tool, claimed } of waits) {
    const open = status === 'pending';
    if (kind === 'runner' && tool !== null && !(open && claimed))
      hints.publish({ kind: 'runner_call', about: tenantId, waitId, tool, open });
  }
  if (outbox.length > 0) doorbells.deliveries.ring();

  const { wakeDelayMs } = run;
  const staysLeased = run.lease !== undefined || (guard.epoch !== undefined && !release);
  if (staysLeased || wakeDelayMs === null || wakeDelayMs > LONGEST_TIMER_MS) return;
  if (wakeDelayMs === 0) doorbells.turns.ring();
  else setTimeout(() => doorbells.turns.ring(), wakeDelayMs).unref();
}
