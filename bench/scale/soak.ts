import { resourcesFor } from '../contestants/keelson/resources.ts';
import { createTenant } from '../contestants/keelson/tenant.ts';
import { postJson } from '../harness/http.ts';
import { startWorld } from '../harness/start-world.ts';
import { inLanes, memoryMb, task, type Findings, type Rig } from './rig.ts';

const MINUTES = 10;
const TURNS = 10;

/** The throughput scenario, for ten minutes. */
export async function soak(rig: Rig): Promise<Findings> {
  const world = await startWorld(0);
  const tenant = await createTenant(await rig.serve('all'), resourcesFor(world));
  const findings: Findings = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    const until = Date.now() + 60_000;
    let completed = 0;
    await inLanes(
      100,
      () => Date.now() < until,
      () => tenant.start(task(TURNS)).then(({ status }) => status === 'completed' && completed++),
    );
    // The mock's own records would grow too.
    await postJson(`${world}/reset`, {});
    findings.push({ minute, turnsPerSecond: Math.round((completed * TURNS) / 60), serverMb: memoryMb('keelson') });
  }
  return findings;
}
