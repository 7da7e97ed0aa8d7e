import type { Issue } from '@keelson/sdk';
import { InvalidArgumentError, type Command } from 'commander';
import { connect } from '../client/connect.ts';
import { placeOf, readDrafts, sendDrafts } from '../client/drafts.ts';
import { UsageError } from '../failure.ts';
import { issueLine } from '../terminal/issue.ts';
import { note, print, type Format } from '../terminal/output.ts';
import { describeBacktest, describeTests, describeTrial } from '../terminal/policy.ts';
import { clientCommand, jsonValue, repeated } from './options.ts';

interface TryOptions extends Format {
  file?: string[];
  args?: Record<string, unknown>;
  agent?: string;
  user?: Record<string, unknown>;
  now?: string;
  calls?: { tool: string }[];
  totals?: Record<string, number>;
  untrusted?: boolean;
  private?: boolean;
}

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000 };

function pastTime(text: string): string {
  const [, amount, unit = ''] = /^(\d{1,4})([mhd])$/.exec(text) ?? [];
  if (amount) return new Date(Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0)).toISOString();
  if (/^\d{4}-\d\d-\d\d(T|$)/.test(text) && Date.parse(text)) return new Date(text).toISOString();
  throw new InvalidArgumentError(
    'Expected a date such as 2026-03-01, a time in ISO 8601, or an age such as 12h or 7d.',
  );
}

function show<Answer extends { warnings: Issue[] }>(
  options: Format,
  answer: Answer,
  describe: (answer: Answer) => string,
): void {
  print(options, answer, describe);
  if (!options.json) for (const warning of answer.warnings) note(`warning: ${issueLine(warning)}`);
}

async function test(paths: string[], options: Format): Promise<void> {
  const sources = await readDrafts(paths);
  const { api } = await connect();
  const report = await sendDrafts(sources, (resources) => api.POST('/v1/policy-tests', { body: { resources } }));
  const tests = report.tests.map((result) => ({ ...result, ...placeOf(sources, result) }));
  show(options, { ...report, tests }, describeTests);
  if (report.failed > 0) process.exitCode = 1;
}

async function tryCall(tool: string, options: TryOptions): Promise<void> {
  const { file = [], args, agent, user, now, calls, totals, untrusted } = options;
  const call = { tool, args, agent, user, now, calls, totals, run: { untrusted, private: options.private } };
  const sources = await readDrafts(file);
  const { api } = await connect();
  const trial = await sendDrafts(sources, (resources) =>
    api.POST('/v1/policy-trials', { body: { ...call, resources } }),
  );
  show(options, trial, describeTrial);
}

async function backtest(paths: string[], options: Format & { since?: string }): Promise<void> {
  const sources = (await readDrafts(paths)).filter(({ resource }) => Object(resource).kind === 'Policy');
  if (sources.length === 0) throw new UsageError(`There is no policy in ${paths.join(', ')}`);
  const { api } = await connect();
  const result = await sendDrafts(sources, (policies) =>
    api.POST('/v1/policy-backtests', { body: { policies, since: options.since } }),
  );
  show(options, result, describeBacktest);
}

export function addPolicy(program: Command): void {
  const policy = program.command('policy').description('See what policies say, before they are applied');
  clientCommand(policy, 'test', 'Run the tests that policies carry')
    .argument('[paths...]', 'files or folders of drafts; the current policies by default')
    .action(test);
  clientCommand(policy, 'try <tool>', 'Judge a made-up call')
    .option('--args <json>', "the call's arguments", jsonValue)
    .option('--agent <name>', 'the first that has the tool by default')
    .option('--user <json>', "the end user's attributes", jsonValue)
    .option('--now <time>', 'when the call is made', pastTime)
    .option('--calls <json>', "the run's earlier calls: [{ tool, args, outcome, result }]", jsonValue)
    .option('--totals <json>', 'where the totals per user stood: { NAME: amount }', jsonValue)
    .option('--untrusted', 'the run has read untrusted content')
    .option('--private', 'the run has read private content')
    .option('-f, --file <path>', 'drafts to use in place of the current resources; may be repeated', repeated)
    .action(tryCall);
  clientCommand(policy, 'backtest', 'Show which recorded calls draft policies would judge differently')
    .argument('<paths...>', 'files or folders with the drafts')
    .option('--since <time>', 'a date, a time, or an age such as 7d', pastTime)
    .action(backtest);
}
