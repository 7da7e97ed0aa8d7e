import { setImmediate as yieldToOthers } from 'node:timers/promises';
import {
  describeIssue,
  labelsOf,
  type McpChange,
  type McpServerResource,
  type McpStatus,
  type ToolResource,
} from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import type { Catalog } from '../resources/catalog.ts';
import type { Runtime } from '../runtime.ts';
import { changesIn, type Change } from './changes.ts';
import { readLastCheck } from './listings.ts';
import { clashOf, fitsAny, pin, toolsFrom, type McpTool } from './pinning.ts';

const traitsOf = (tool: ToolResource): NonNullable<McpChange['becomes']> => ({
  name: tool.name,
  effect: tool.effect,
  labels: labelsOf(tool),
});

/** The Tool that accepting the change makes, or why it can make none. A removal has neither. */
export function outcomeOf(
  { after }: Change,
  server: McpServerResource,
  catalog: Catalog,
): { tool?: McpTool; fault?: string } {
  if (!after) return {};
  const tool = pin(server, after);
  if (Array.isArray(tool)) return { fault: tool.map(describeIssue).join('; ') };
  const fault = clashOf(tool, catalog.find('Tool', tool.name));
  return fault ? { fault } : { tool };
}

/** As of the last check. It asks the server nothing. */
export async function readMcpStatus(runtime: Runtime, caller: Caller, name: string): Promise<McpStatus> {
  const { tenantId } = caller;
  const current = await runtime.configurations.at(tenantId, caller.revision);
  const server = current.require('McpServer', name);
  const { at, listing, error } = await runtime.database.inTenant(tenantId, (tables) =>
    readLastCheck(tables, tenantId, server),
  );
  const changes: McpChange[] = [];
  for (const change of changesIn(listing, server, current)) {
    const { tool, fault = null } = outcomeOf(change, server, current);
    changes.push({ ...change, becomes: tool ? traitsOf(tool) : null, fault });
    await yieldToOthers();
  }
  return {
    checkedAt: at?.toISOString() ?? null,
    error: error ?? null,
    protocolVersion: listing?.protocolVersion ?? null,
    software: listing?.software ?? null,
    tools: toolsFrom(current, name).map((tool) => ({ tool: tool.mcp.tool, ...traitsOf(tool) })),
    notTaken: (listing?.tools ?? []).map((offered) => offered.name).filter((tool) => !fitsAny(server.tools, tool)),
    changes,
  };
}
