import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, gate } from '@keelson/testkit';
import { test } from 'vitest';
import { sharedPlatform } from './support/platform.ts';
import { workersOf } from './support/workers.ts';

const RUNS = 100;
/** Spreads the kills over the two seconds between heartbeats. */
const DELAYS_MS = [0, 400, 800, 1200, 1600];

const LEASES_END = 'SELECT max(alive_until) AS until FROM workers WHERE id IN (SELECT lease_worker FROM runs)';

const platform = sharedPlatform({ roles: ['api'] });
const startWorker = workersOf(platform);

async function takeoverMs(delayMs, { hasStandby }) {
  const { admin, model } = await platform.setUp({ script: (_, index) => (index < RUNS ? gate() : { text: 'Done' }) });
  const doomed = await startWorker();
  await Promise.all(Array.from({ length: RUNS }, () => admin.start()));
  await eventually(() => model.requests.length === RUNS);
  const standby = hasStandby ? await startWorker() : undefined;
  const heartbeat = async () => (await platform.stack.query(LEASES_END))[0].until.getTime();
  const last = await heartbeat();
  await eventually(async () => (await heartbeat()) > last);
  await sleep(delayMs);

  const killedAt = performance.now();
  await doomed.kill();
  const heir = standby ?? (await startWorker());
  await eventually(() => model.requests.length === 2 * RUNS, 60_000);
  const tookMs = performance.now() - killedAt;
  await heir.stop();
  return tookMs;
}

test.for([
  { heir: 'a worker that was running', hasStandby: true },
  { heir: 'a worker started after the kill', hasStandby: false },
])('from kill -9 until $heir has taken up every run', { timeout: 300_000 }, async ({ heir, hasStandby }) => {
  const seconds = [];
  for (const delayMs of DELAYS_MS) seconds.push(((await takeoverMs(delayMs, { hasStandby })) / 1000).toFixed(1));
  process.stdout.write(`${RUNS} runs, with default settings, to ${heir}: ${seconds.join(', ')} s\n`);
});
