// Measures Keelson alone under large loads: `node scale.ts [SCENARIO…]`.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from './harness/postgres.ts';
import { stopServers } from './harness/servers.ts';
import { fairness } from './scale/fairness.ts';
import { inFlight } from './scale/in-flight.ts';
import { Rig, type Findings } from './scale/rig.ts';
import { soak } from './scale/soak.ts';
import { streams, waiting } from './scale/waiting.ts';
import { waking } from './scale/waking.ts';

const SCENARIOS: Record<string, (rig: Rig) => Promise<Findings>> = {
  'fairness-fast': fairness(0),
  'fairness-slow': fairness(10_000),
  'in-flight': inFlight,
  waiting,
  streams,
  waking,
  soak,
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENARIOS)) {
  const scenario = SCENARIOS[name];
  if (!scenario) throw new Error(`The scenarios are: ${Object.keys(SCENARIOS).join(', ')}`);
  const dir = mkdtempSync(join(tmpdir(), 'keelson-bench-'));
  // PostgreSQL may run as another user.
  chmodSync(dir, 0o711);
  try {
    const findings = await scenario(new Rig((await startPostgres(dir)).url));
    console.log(name);
    console.table(findings);
  } finally {
    await stopServers();
    rmSync(dir, { recursive: true, force: true });
  }
}
process.exit();
