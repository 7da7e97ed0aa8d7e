import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@keelson/contracts';
import { cancelRun, failRun, type Stop } from '@keelson/engine';
import type { Caller } from '../access/caller.ts';
import { commandRun } from '../runs/amend-run.ts';
import { readRunRow } from '../runs/read-run.ts';
import type { Runtime } from '../runtime.ts';
import { bury, type Erasure } from './bury.ts';
import { isUnderWay, readFamilies } from './family.ts';

/** How long a worker has to bring back what is in flight. After that, its holds are settled by estimate. */
const PATIENCE_MS = 5000;
const POLL_MS = 100;

const ERASED: Stop = { reason: 'The run is being erased', cause: { code: 'cancelled' } };

async function stopRun(runtime: Runtime, caller: Caller, id: string, force: boolean): Promise<void> {
  try {
    await commandRun(runtime, caller, id, () => (draft) => {
      cancelRun(draft, { by: caller.principal, reason: ERASED.reason });
      if (force) failRun(draft, ERASED);
    });
  } catch (error) {
    // Another erasure was first.
    if (!(error instanceof Problem && error.code === 'not_found')) throw error;
  }
}

/** Ends and erases the runs and all their descendants, and gives how many there were. */
export async function eraseFamilies(
  runtime: Runtime,
  caller: Caller,
  roots: readonly string[],
  cause: Erasure['cause'],
): Promise<number> {
  const forceAt = Date.now() + PATIENCE_MS;
  for (let erased = 0; ;) {
    const members = await readFamilies(runtime, caller.tenantId, roots);
    if (members.length === 0) return erased;
    const underWay = members.filter(isUnderWay);
    for (const { id } of underWay) await stopRun(runtime, caller, id, Date.now() >= forceAt);
    if (underWay.length > 0) await sleep(POLL_MS);
    else erased += await bury(runtime, { by: caller, cause }, members);
  }
}

export async function eraseRun(runtime: Runtime, caller: Caller, runId: string): Promise<void> {
  await readRunRow(runtime, caller, runId);
  await eraseFamilies(runtime, caller, [runId], 'request');
}
