import type { Schemas, Wait } from '@keelson/sdk';
import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { settle } from '../client/settle.ts';
import type { WatchOptions } from '../client/watch.ts';
import { print, printList, type Format } from '../terminal/output.ts';
import { describeWait, WAIT_COLUMNS } from '../terminal/wait.ts';
import { clientCommand, jsonValue, listCommand, settlingCommand } from './options.ts';

async function list(options: Format & { status: Wait['status'] | 'all'; run?: string }): Promise<void> {
  const filter = { status: options.status === 'all' ? undefined : options.status, runId: options.run };
  const { KIND: _, ...columns } = WAIT_COLUMNS;
  await printList(options, (await connect()).approvals.list(filter), columns);
}

async function show(id: string, options: Format): Promise<void> {
  print(options, await (await connect()).approvals.read(id), describeWait);
}

type Terms = Pick<Schemas['DecisionRequest'], 'comment' | 'args' | 'items' | 'fingerprint'>;
type Decide = (id: string, options: WatchOptions & Terms) => Promise<void>;

const indexes = (text: string): number[] => text.split(',').map((index) => (index.trim() === '' ? NaN : Number(index)));

function decide(decision: Schemas['DecisionRequest']['decision']): Decide {
  return async (id, options) => {
    const keelson = await connect();
    const { comment, args, items, fingerprint } = options;
    await settle(keelson, id, options, () =>
      keelson.approvals.decide(id, { decision, comment, args, items, fingerprint }),
    );
  };
}

export function addApprovals(program: Command): void {
  const approvals = program.command('approvals').description('Review the calls that policy has held');
  listCommand(approvals, 'List approvals, oldest first')
    .option('--status <status>', 'pending, approved, denied, expired, withdrawn or all', 'pending')
    .option('--run <id>', 'of this run')
    .action(list);
  clientCommand(approvals, 'show <id>', 'Show the exact call, and why it was held').action(show);
  settlingCommand(approvals, 'approve <id>', 'Let the call go ahead')
    .option('--args <json>', 'with these arguments instead', jsonValue)
    .option('--items <indexes>', 'only these items, such as 0,2,5', indexes)
    .option('--fingerprint <text>', 'only if the call is still the one that "show" printed')
    .action(decide('approve'));
  settlingCommand(approvals, 'deny <id>', 'Refuse the call; the model reads the comment').action(decide('deny'));
}
