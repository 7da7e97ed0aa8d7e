import type { Schemas, Wait } from '@keelson/sdk';
import { Argument, type Command } from 'commander';
import { connect } from '../client/connect.ts';
import { settle } from '../client/settle.ts';
import type { WatchOptions } from '../client/watch.ts';
import { printList, type Format } from '../terminal/output.ts';
import { WAIT_COLUMNS } from '../terminal/wait.ts';
import { jsonValue, listCommand, settlingCommand } from './options.ts';

type Resolution = NonNullable<Schemas['ResolveRequest']['resolution']>;

const RESOLUTIONS: Resolution[] = ['happened', 'did_not_happen', 'send_again'];

async function list(options: Format & { status: Wait['status']; kind?: Wait['kind']; run?: string }): Promise<void> {
  const { status, kind, run: runId } = options;
  await printList(options, (await connect()).waits.list({ status, kind: kind && [kind], runId }), WAIT_COLUMNS);
}

async function resolve(
  id: string,
  resolution: Resolution,
  options: WatchOptions & { result?: unknown; comment?: string },
): Promise<void> {
  const { result, comment } = options;
  const keelson = await connect();
  await settle(keelson, id, options, () => keelson.waits.resolve(id, { resolution, result, comment }));
}

async function answer(id: string, text: string, options: WatchOptions & { user?: string }): Promise<void> {
  const keelson = await connect();
  const onBehalfOf = options.user === undefined ? undefined : { id: options.user };
  await settle(keelson, id, options, () => keelson.waits.resolve(id, { answer: text, onBehalfOf }));
}

export function addWaits(program: Command): void {
  const waits = program
    .command('waits')
    .description('See what runs wait for, answer questions and settle unknown outcomes');
  listCommand(waits, 'List waits of any kind, oldest first')
    .option('--status <status>', 'such as pending or resolved', 'pending')
    .option('--kind <kind>', 'such as approval, question, unknown_outcome, job or runner')
    .option('--run <id>', 'of this run')
    .action(list);
  settlingCommand(waits, 'answer <id> <text>', "Answer an agent's question")
    .option('--user <id>', 'the end user whose answer this is')
    .action(answer);
  settlingCommand(waits, 'resolve <id>', 'Say what became of a write whose outcome is unknown')
    .addArgument(new Argument('<resolution>', "what the tool's own records show").choices(RESOLUTIONS))
    .option('--result <json>', 'what the model is told that the call returned', jsonValue)
    .action(resolve);
}
