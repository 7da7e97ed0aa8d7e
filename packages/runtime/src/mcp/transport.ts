import type { Delivery } from '@keelson/engine';
import type { Listing, OutgoingCall, Transport } from '@keelson/tools';
import type { Runtime } from '../runtime.ts';
import { keepAnswer, readLastCheck } from './listings.ts';
import type { McpTool } from './pinning.ts';

type Call = OutgoingCall<McpTool>;

const NOT_PREPARED: Delivery = { status: 'unsent', text: 'Keelson could not prepare the call', transient: true };

/** What one end user is shown says nothing of the server's other tools, so only the one that they called is noted. */
function merged(known: Listing | undefined, seen: Listing, { tool }: Call): Listing | undefined {
  const isCalled = ({ name }: { name: string }): boolean => name === tool.mcp.tool;
  const own = seen.tools.find(isCalled);
  return known && own && { ...known, tools: [...known.tools.filter((other) => !isCalled(other)), own] };
}

/** Puts the difference before the admins, unless the run is pinned to an address that the server has left. */
async function noteDifference(runtime: Runtime, call: Call, seen: Listing): Promise<void> {
  const { tenantId, tool, credential } = call;
  const server = (await runtime.configurations.latest(tenantId)).find('McpServer', tool.mcp.server);
  if (server?.url !== tool.mcp.url) return;
  await runtime.database.inTenant(tenantId, async (tables) => {
    const listing =
      credential === undefined ? seen : merged((await readLastCheck(tables, tenantId, server)).listing, seen, call);
    if (listing) await keepAnswer(tables, tenantId, server, { listing });
  });
}

/** Reaches a server as it was defined when the run was pinned, as an HTTP tool's address is. */
export function mcpTransport(runtime: Runtime): Transport<McpTool> {
  const report = ({ runId, callId }: Call, err: unknown): void =>
    runtime.logger.warn({ err, runId, callId }, 'A step of an MCP call failed');
  return {
    async send(call) {
      const loaded = await Promise.all([runtime.mcp(), runtime.configurations.at(call.tenantId, call.revision)]).catch(
        (error: unknown) => report(call, error),
      );
      const server = loaded?.[1].find('McpServer', call.tool.mcp.server);
      if (!loaded || !server) return NOT_PREPARED;
      return loaded[0].send(call, server, (seen) =>
        noteDifference(runtime, call, seen).catch((error: unknown) => report(call, error)),
      );
    },
  };
}
