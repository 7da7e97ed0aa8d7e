// A process per contestant keeps one's heap, globals and compiled code out of the next one's figures.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ContestantModule } from './contestant.ts';
import { measure, warmUp } from './measure.ts';
import type { Conditions } from './options.ts';
import { freePort } from './ports.ts';
import { startPostgres } from './postgres.ts';
import { MissingProgram } from './programs.ts';
import { startRedis } from './redis.ts';
import { WARM_UP } from './scenarios.ts';
import { startServer, stopServers, wrapServers } from './servers.ts';
import { startWorld } from './start-world.ts';
import { syncDelay } from './sync-delay.ts';
import { createWorkload } from './workload.ts';

export interface Trial extends Conditions {
  file: string;
}

const trial = JSON.parse(process.argv[2] ?? '') as Trial;
const dir = mkdtempSync(join(tmpdir(), 'keelson-bench-'));
// PostgreSQL may run as another user.
chmodSync(dir, 0o711);

async function runTrial(): Promise<void> {
  const worldUrl = await startWorld(trial.modelLatencyMs);
  if (trial.syncDelayMs > 0) wrapServers(syncDelay(dir, trial.syncDelayMs));
  const { default: start } = (await import(pathToFileURL(trial.file).href)) as ContestantModule;
  const contestant = await start({
    workload: createWorkload(worldUrl),
    concurrency: Math.max(WARM_UP.concurrency, ...trial.scenarios.map(({ concurrency }) => concurrency)),
    dir,
    startPostgres: () => startPostgres(dir),
    startRedis: () => startRedis(dir),
    startServer,
    freePort,
  });
  if (trial.warmUp) await warmUp(contestant, worldUrl);
  for (const scenario of trial.scenarios) {
    const measurement = await measure(contestant, worldUrl, scenario);
    await new Promise((resolve) => process.send?.(measurement, resolve));
  }
  await contestant.stop?.();
}

const interrupted = new Promise<never>((_, reject) => {
  setTimeout(() => reject(new Error(`not finished after ${trial.timeoutSeconds} s`)), trial.timeoutSeconds * 1000);
  process.on('uncaughtException', reject);
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, () => reject(new Error(event)));
});

try {
  await Promise.race([runTrial(), interrupted]);
} catch (error) {
  console.error(error instanceof MissingProgram ? error.message : error);
  process.exitCode = 1;
} finally {
  await stopServers();
  rmSync(dir, { recursive: true, force: true });
  process.exit();
}
