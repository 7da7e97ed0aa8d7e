import { resourcesFor } from '../contestants/keelson/resources.ts';
import { createTenant } from '../contestants/keelson/tenant.ts';
import { startWorld } from '../harness/start-world.ts';
import { memoryMb, task, timeMs, times, UNDER_WAY, type Findings, type Rig } from './rig.ts';

const RUNS = 5000;
const TURNS = 5;

export async function inFlight(rig: Rig): Promise<Findings> {
  const tenant = await createTenant(await rig.serve('api'), resourcesFor(await startWorld(10_000)));
  await times(RUNS, () => tenant.start(task(TURNS), 0));
  await rig.serve('worker');
  let mostAtOnce = 0;
  const look = async (): Promise<number> =>
    (mostAtOnce = Math.max(mostAtOnce, await rig.count('runs WHERE lease_worker IS NOT NULL')));
  const seconds = Math.round((await timeMs(() => rig.untilNone(UNDER_WAY, look))) / 1000);
  const completed = await rig.count("runs WHERE status = 'completed'");
  return [{ completed, mostAtOnce, seconds, secondsInModel: (TURNS + 1) * 10, peakMb: memoryMb('worker', 'VmHWM') }];
}
