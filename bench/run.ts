import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import type { Measurement } from './harness/measure.ts';
import { readOptions, USAGE, type Entry, type Options } from './harness/options.ts';
import { formatReport, type Result } from './harness/report.ts';
import type { Trial } from './harness/trial.ts';

function optionsOrExit(): Options {
  try {
    return readOptions();
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { contestants, conditions, repeat, json, help } = optionsOrExit();
if (help) {
  console.log(USAGE);
  process.exit();
}

const results: Result[] = [];
const failures: string[] = [];

async function runTrial({ name, file }: Entry, round: number): Promise<void> {
  console.error(`round ${round}: ${name}`);
  const trial: Trial = { file, ...conditions };
  const child = fork(join(import.meta.dirname, 'harness', 'trial.ts'), [JSON.stringify(trial)], {
    env: { ...process.env, NODE_ENV: 'production', DO_NOT_TRACK: '1' },
    // Standard output is kept for the report.
    stdio: ['ignore', process.stderr, process.stderr, 'ipc'],
  });
  child.on('message', (measurement: Measurement) => results.push({ contestant: name, round, ...measurement }));
  const [exitCode] = await once(child, 'close');
  if (exitCode !== 0) failures.push(`${name} (round ${round})`);
}

for (let round = 1; round <= repeat; round++) {
  for (const contestant of contestants) await runTrial(contestant, round);
}

const machine = { node: process.version, cpu: cpus()[0]?.model, cores: availableParallelism() };
const { modelLatencyMs, syncDelayMs, warmUp } = conditions;
console.log(
  json
    ? JSON.stringify({ machine, modelLatencyMs, syncDelayMs, warmUp, results, failures }, null, 2)
    : formatReport(results, conditions),
);
if (failures.length > 0) {
  console.error(`FAILED: ${failures.join(', ')}`);
  process.exitCode = 1;
}
