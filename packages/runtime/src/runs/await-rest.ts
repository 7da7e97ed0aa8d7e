import type { RunView } from '@keelson/contracts';
import { viewRun, type RunState } from '@keelson/engine';
import type { Caller } from '../access/caller.ts';
import { Alarm } from '../alarm.ts';
import { isWithRunners } from '../runners/presence.ts';
import type { Runtime } from '../runtime.ts';
import { isResting } from './projection.ts';
import { readRun, readRunRow, viewOf } from './read-run.ts';

/** How long an answer may be held back. The signal ends the hold early. */
export interface Hold {
  seconds: number | undefined;
  signal: AbortSignal;
}

/** In case a hint is lost. */
const POLL_MS = 2000;

async function readIfResting(runtime: Runtime, caller: Caller, runId: string): Promise<RunView | undefined> {
  const { status, view } = await readRunRow(runtime, caller, runId);
  return isResting(status) ? viewOf(runtime, caller, runId, view) : undefined;
}

/** Carries out `act`, then holds its answer until the run waits or ends. It listens first, so no hint slips by. */
export async function awaitRest(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  hold: Hold,
  act: () => Promise<RunView>,
): Promise<RunView> {
  const { seconds, signal } = hold;
  if (!seconds) return act();
  const until = Date.now() + seconds * 1000;
  const alarm = new Alarm();
  let rested: RunState | undefined;
  const unsubscribe = runtime.hints.subscribe(runId, (hint, state) => {
    if (hint.kind !== 'moved') return;
    rested = hint.resting ? state : undefined;
    if (hint.resting) alarm.ring();
  });
  signal.addEventListener('abort', alarm.ring);
  const needsNoHold = async (run: RunView): Promise<boolean> =>
    isResting(run.status) && !(await isWithRunners(runtime, caller.tenantId, run));
  try {
    const first = await act();
    if (await needsNoHold(first)) return first;
    if (first.id !== runId)
      return await awaitRest(runtime, caller, first.id, hold, () => readRun(runtime, caller, first.id));
    for (;;) {
      if (!signal.aborted) await alarm.sleep(Math.min(POLL_MS, until - Date.now()));
      const isOver = signal.aborted || Date.now() >= until;
      const heard = rested && rested.seq >= first.seq ? viewRun(rested) : undefined;
      rested = undefined;
      const run = heard ?? (await (isOver ? readRun : readIfResting)(runtime, caller, runId));
      if (run && (isOver || (await needsNoHold(run)))) return run;
    }
  } finally {
    unsubscribe();
    signal.removeEventListener('abort', alarm.ring);
  }
}
