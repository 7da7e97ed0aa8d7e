import type { Schemas } from '@keelson/sdk';
import { Argument, type Command } from 'commander';
import { connect } from '../client/connect.ts';
import { print, printList, type Format } from '../terminal/output.ts';
import { clientCommand, listCommand } from './options.ts';

type KillSwitch = Schemas['KillSwitch'];

async function list(options: Format): Promise<void> {
  await printList(options, (await connect()).killSwitches.list(), {
    ID: ({ id }) => id,
    STOPS: ({ scope, name = '' }) => `${scope} ${name}`,
    BY: ({ by }) => by,
    REASON: ({ reason }) => reason,
  });
}

async function set(
  scope: KillSwitch['scope'],
  name: string | undefined,
  options: Format & { reason: string },
): Promise<void> {
  const on = await (await connect()).killSwitches.set({ scope, name, reason: options.reason });
  print(options, on, ({ id }) => `The kill switch ${id} is on.`);
}

async function lift(id: string, options: Format): Promise<void> {
  await (await connect()).killSwitches.lift(id);
  print(options, { id }, () => 'Lifted. The runs that it parked go on.');
}

export function addKillSwitches(program: Command): void {
  const switches = program.command('kill-switches').description('Stop a tenant, agent, tool or model on every worker');
  listCommand(switches, 'List the switches that are on').action(list);
  clientCommand(switches, 'set', 'Park every run at its next step that the switch covers')
    .addArgument(new Argument('<scope>', 'what to stop').choices(['tenant', 'agent', 'tool', 'model']))
    .argument('[name]', 'of the agent, tool or model')
    .requiredOption('--reason <text>', 'shown on the runs that it parks')
    .action(set);
  clientCommand(switches, 'lift <id>', 'Let the parked runs go on').action(lift);
}
