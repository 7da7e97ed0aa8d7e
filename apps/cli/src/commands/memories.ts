import type { Schemas } from '@keelson/sdk';
import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { fields, print, printList, type Format } from '../terminal/output.ts';
import { clientCommand, listCommand } from './options.ts';

type Memory = Schemas['Memory'];

interface ListOptions extends Format {
  name?: string;
  user?: string;
  run?: string;
  quarantined?: boolean;
}

const standingOf = ({ status, trusted }: Memory): string =>
  status === 'quarantined' ? status : trusted ? 'trusted' : 'untrusted';

const describe = (memory: Memory): string =>
  fields([
    ['Entry', memory.id],
    ['Text', memory.text],
    ['Evidence', memory.evidence],
    ['Standing', standingOf(memory)],
    ['Memory', memory.name],
    ['End user', memory.user ?? '(shared)'],
    ['Written', `${memory.createdAt} by ${memory.agent}, in the run ${memory.runId}`],
    ['Replaces', memory.replaces],
    ['Confirmed by', memory.confirmedBy?.name],
    ['Corrected by', memory.correctedBy?.name],
    ['Expires', memory.expiresAt],
  ]);

async function list(options: ListOptions): Promise<void> {
  const { name, user, run: runId, quarantined } = options;
  const status = quarantined ? 'quarantined' : undefined;
  await printList(options, (await connect()).memories.list({ name, user, runId, status }), {
    ID: ({ id }) => id,
    MEMORY: (memory) => memory.name,
    USER: (memory) => memory.user ?? '(shared)',
    STANDING: standingOf,
    TEXT: ({ text }) => text,
  });
}

async function show(id: string, options: Format): Promise<void> {
  print(options, await (await connect()).memories.read(id), describe);
}

async function listUses(id: string, options: Format): Promise<void> {
  await printList(options, (await connect()).memories.uses(id), {
    RUN: ({ runId }) => runId,
    AGENT: ({ agent }) => agent,
    RECALLED: ({ at }) => at,
  });
}

async function correct(id: string, text: string | undefined, options: Format & { expiresAt?: string }): Promise<void> {
  print(options, await (await connect()).memories.correct(id, { text, expiresAt: options.expiresAt }), describe);
}

async function confirm(id: string, options: Format & { trusted?: boolean }): Promise<void> {
  print(options, await (await connect()).memories.confirm(id, { trusted: options.trusted }), describe);
}

async function remove(id: string, options: Format): Promise<void> {
  await (await connect()).memories.delete(id);
  print(options, { id, deleted: true }, () => `Deleted the entry ${id}.`);
}

export function addMemories(program: Command): void {
  const memories = program.command('memories').description('See and change what agents remember');
  listCommand(memories, 'List entries, newest first')
    .option('--name <name>', "of this memory, which by default has its agent's name")
    .option('--user <id>', "only this end user's")
    .option('--run <id>', 'only those that this run wrote')
    .option('--quarantined', 'only those that wait to be confirmed')
    .action(list);
  clientCommand(memories, 'show <id>', 'Show an entry with its evidence').action(show);
  clientCommand(memories, 'uses <id>', 'List the runs that recalled an entry').action(listUses);
  clientCommand(memories, 'correct <id> [text]', "Change an entry's text or expiry")
    .option('--expires-at <time>', 'such as 2030-01-31T12:00:00Z')
    .action(correct);
  clientCommand(memories, 'confirm <id>', 'Let an entry out of quarantine')
    .option('--trusted', 'also lift its untrusted label')
    .action(confirm);
  clientCommand(memories, 'delete <id>', 'Delete an entry').action(remove);
}
