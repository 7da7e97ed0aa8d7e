import type { Filter, RunEvent } from '@keelson/sdk';
import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { uploadAll } from '../client/upload.ts';
import { steer, type WatchOptions } from '../client/watch.ts';
import { jsonText } from '../terminal/escape.ts';
import { textOrStdin } from '../terminal/input.ts';
import { print, printList, type Format } from '../terminal/output.ts';
import { describeRun, RUN_COLUMNS } from '../terminal/run.ts';
import {
  clientCommand,
  limitsOf,
  listCommand,
  repeated,
  watchingCommand,
  wholeNumber,
  withLimits,
  type LimitOptions,
} from './options.ts';

async function list({ json, limit, ...filter }: Format & Filter<'listRuns'>): Promise<void> {
  await printList({ json, limit }, (await connect()).runs.list(filter), RUN_COLUMNS);
}

async function show(id: string, options: Format): Promise<void> {
  print(options, await (await connect()).runs.read(id), describeRun);
}

const eventLine = ({ seq, at, type, data }: RunEvent): string =>
  `${String(seq).padStart(4)}  ${at}  ${type.padEnd(18)}  ${jsonText(data)}`;

async function events(id: string, { json, follow, after }: WatchOptions & { after?: number }): Promise<void> {
  const { runs } = await connect();
  for await (const item of follow ? runs.follow(id, { after }) : runs.events(id, { after })) {
    if (item.type !== 'text.delta') console.log(json ? jsonText(item) : eventLine(item));
  }
}

async function cancel(id: string, options: Format & { reason?: string }): Promise<void> {
  print(options, await (await connect()).runs.cancel(id, { reason: options.reason }), describeRun);
}

async function resume(id: string, options: WatchOptions & LimitOptions): Promise<void> {
  const keelson = await connect();
  await steer(keelson, id, options, () => keelson.runs.resume(id, { limits: limitsOf(options) }));
}

async function compensate(id: string, options: WatchOptions & { call?: string[] }): Promise<void> {
  const keelson = await connect();
  await steer(keelson, id, options, () => keelson.runs.compensate(id, { callIds: options.call }));
}

async function send(
  id: string,
  message: string,
  options: WatchOptions & { interrupt?: boolean; untrusted?: boolean; file?: string[] },
): Promise<void> {
  const keelson = await connect();
  const files = await uploadAll(keelson, options.file);
  const body = {
    content: await textOrStdin(message),
    files,
    interrupt: options.interrupt,
    trusted: !options.untrusted,
  };
  await steer(keelson, id, options, () => keelson.runs.send(id, body));
}

export function addRuns(program: Command): void {
  const runs = program.command('runs').description('Look at runs and steer them');
  listCommand(runs, 'List runs, newest first')
    .option('--status <status>', 'such as waiting or failed; may be repeated', repeated)
    .option('--agent <name>', 'of this agent')
    .option('--user <id>', 'for this end user')
    .option('--metadata <key=value>', 'with this metadata; may be repeated', repeated)
    .option('--since <time>', 'started from this time on, such as 2026-01-31T00:00:00Z')
    .option('--until <time>', 'started before this time')
    .action(list);
  clientCommand(runs, 'show <id>', 'Show how a run stands').action(show);
  clientCommand(runs, 'events <id>', "Print a run's log, an event a line")
    .option('--after <seq>', 'only later events', wholeNumber(0))
    .option('--follow', 'keep printing until the run ends')
    .action(events);
  clientCommand(runs, 'cancel <id>', 'Cancel a run').option('--reason <text>', 'why, for the log').action(cancel);
  withLimits(watchingCommand(runs, 'resume <id>', 'Resume an exhausted run, with higher limits')).action(resume);
  watchingCommand(runs, 'compensate <id>', 'Undo the effects of a run that has ended, the latest first')
    .option('--call <id>', 'only this call; may be repeated', repeated)
    .action(compensate);
  watchingCommand(runs, 'send <id> <message>', 'Send a run a message; - reads standard input')
    .option('--file <path>', 'give the run a file; may be repeated', repeated)
    .option('--interrupt', "withdraw the run's pending approvals")
    .option('--untrusted', 'the message comes from an outsider')
    .action(send);
}
