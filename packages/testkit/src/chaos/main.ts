// `npm run chaos`
import { randomBytes } from 'node:crypto';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { hasRedis } from '../redis.ts';
import { runChaos, type Aftermath, type ChaosOptions } from './chaos.ts';
import { check } from './checks.ts';
import { QUEUES, type Queue } from './cluster.ts';
import { describeAftermath, describeViolations } from './report.ts';

function count(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 1 to 999999.');
}

/** Gives the folder. */
async function keep({ evidence, outputs }: Aftermath, violations: object): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'keelson-violations-'));
  const lines = (items: Iterable<unknown>): string[] => [...items].map((item) => `${JSON.stringify(item)}\n`);
  await writeFile(join(folder, 'violations.json'), JSON.stringify(violations, null, 2));
  await writeFile(join(folder, 'runs.jsonl'), lines(evidence.runs));
  await writeFile(join(folder, 'ledger.jsonl'), lines(evidence.ledger.values()));
  for (const [name, output] of Object.entries(outputs))
    await writeFile(join(folder, `${name.replace(' ', '-')}.log`), output);
  return folder;
}

async function passes(options: ChaosOptions): Promise<boolean> {
  const { queue, seed, runs, faults } = options;
  console.log(`\n${runs} runs and ${faults} faults, with the queue on ${queue} and the seed ${seed}`);
  const startedAt = performance.now();
  const seconds = (): number => Math.round((performance.now() - startedAt) / 1000);
  const aftermath = await runChaos({
    ...options,
    onFault: ({ kind, target }, index) => console.error(`${seconds()} s, fault ${index + 1}: ${kind} (${target})`),
  });
  const violations = check(aftermath.evidence);
  console.log(`\nSeconds: ${seconds()}\n${describeAftermath(aftermath)}\n\n${describeViolations(violations)}`);
  if (Object.values(violations).flat().length === 0) return true;
  console.log(`\nThe violations, the log, the ledger and each process's output: ${await keep(aftermath, violations)}`);
  return false;
}

const command = new Command('npm run chaos --')
  .description('Runs agents through faults on a cluster of its own, then checks the guarantees')
  .addOption(new Option('--queue <backend>', 'only this one, instead of each in turn').choices(QUEUES))
  .option('--runs <count>', 'how many runs', count, 5000)
  .option('--faults <count>', 'how many faults', count, 200)
  .option('--seed <text>', 'decides the workload and the faults; a new one by default')
  .parse();

const given = command.opts<{ queue?: Queue; runs: number; faults: number; seed?: string }>();
const queues = given.queue ? [given.queue] : QUEUES;
if (given.faults > given.runs) command.error('Each fault needs a run to hit: give --runs at least as many as --faults');
if (queues.includes('redis') && !hasRedis)
  command.error('Neither redis-server nor valkey-server is on the PATH. Install one, or give --queue postgres');

const seed = given.seed ?? randomBytes(4).toString('hex');
for (const queue of queues) if (!(await passes({ ...given, queue, seed }))) process.exitCode = 1;
