import { isDeepStrictEqual } from 'node:util';
import type { McpServerResource } from '@keelson/contracts';
import { changesIn } from '../mcp/changes.ts';
import { liftHeldCalls } from '../mcp/held-calls.ts';
import { askServer, keepAnswer, type Answer } from '../mcp/listings.ts';
import type { McpTool } from '../mcp/pinning.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import type { Finding } from './probes.ts';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

async function check(runtime: Runtime, current: Configuration, server: McpServerResource): Promise<Answer> {
  const { tenantId } = current;
  const answer = await askServer(runtime, current, server);
  await runtime.database.inTenant(tenantId, (tables) => keepAnswer(tables, tenantId, server, answer));
  await liftHeldCalls(runtime, tenantId);
  return answer;
}

export async function probeMcpServer(
  runtime: Runtime,
  current: Configuration,
  server: McpServerResource,
): Promise<Finding> {
  const { listing, error } = await check(runtime, current, server);
  if (!listing) return { ok: false, message: error };
  const { software = 'The server', protocolVersion, tools } = listing;
  const { length: held } = changesIn(listing, server, current);
  const offer = `${software} speaks MCP ${protocolVersion} and offers ${counted(tools.length, 'tool')}`;
  return { ok: true, message: held > 0 ? `${offer}, with ${counted(held, 'change')} to review` : offer };
}

export async function probeMcpTool(
  runtime: Runtime,
  current: Configuration,
  { server, tool, pinned }: McpTool['mcp'],
): Promise<Finding> {
  const { listing, error } = await check(runtime, current, current.require('McpServer', server));
  if (!listing) return { ok: false, message: error };
  const offered = listing.tools.find(({ name }) => name === tool);
  if (isDeepStrictEqual(offered, pinned)) return { ok: true, message: `"${server}" offers ${tool} as it was pinned` };
  return { ok: false, message: `"${server}" ${offered ? 'has changed' : 'no longer offers'} ${tool}` };
}
