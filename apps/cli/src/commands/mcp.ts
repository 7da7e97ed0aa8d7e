import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { note, print, printList, type Format } from '../terminal/output.ts';
import { plainLine } from '../terminal/escape.ts';
import { describeChanges } from './apply.ts';
import { clientCommand, listCommand } from './options.ts';

async function list(options: Format): Promise<void> {
  await printList(options, (await connect()).mcpServers.list(), {
    NAME: ({ name }) => name,
    VERSION: ({ version }) => `${version}`,
    URL: ({ url }) => url,
  });
}

async function show(name: string, options: Format): Promise<void> {
  const status = await (await connect()).mcpServers.status(name);
  const { describeStatus } = await import('../terminal/mcp.ts');
  print(options, status, describeStatus);
  if (status.changes.length > 0 && !options.json) note(`\nAccept: keelson mcp accept ${name} ID...`);
}

async function test(name: string, options: Format): Promise<void> {
  const finding = await (await connect()).mcpServers.test(name);
  print(options, finding, ({ message }) => plainLine(message));
  if (!finding.ok) process.exitCode = 1;
}

async function accept(name: string, ids: string[], options: Format): Promise<void> {
  print(options, await (await connect()).mcpServers.accept(name, ids), describeChanges);
}

export function addMcp(program: Command): void {
  const mcp = program.command('mcp').description('Check MCP servers, and accept changes to their tools');
  listCommand(mcp, 'List the servers').action(list);
  clientCommand(mcp, 'show <name>', 'Show its tools, and each held change with its difference').action(show);
  clientCommand(mcp, 'test <name>', 'Ask it for its tools now').action(test);
  clientCommand(mcp, 'accept <name> <ids...>', 'Accept held changes, and let the calls that wait go on').action(accept);
}
