import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { CAPS, Problem, type AcceptChangesBody, type ApplyResult, type McpServerResource } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { planEdit, type Edit } from '../resources/apply.ts';
import { titleOf } from '../resources/catalog.ts';
import { changeConfiguration } from '../resources/change.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { changesIn, type Change } from './changes.ts';
import { liftHeldCalls } from './held-calls.ts';
import { readLastCheck } from './listings.ts';
import { clashOf, toolsFrom, type McpTool } from './pinning.ts';
import { outcomeOf } from './status.ts';

function chosenOf(held: Change[], ids: string[]): Change[] {
  const gone = ids.find((id) => !held.some((change) => change.id === id));
  if (gone === undefined) return held.filter(({ id }) => ids.includes(id));
  throw new Problem('not_held', `The change "${gone}" is not held: it was accepted, or the server has changed again`);
}

async function editOf(changes: Change[], server: McpServerResource, current: Configuration): Promise<Edit> {
  const pinned = toolsFrom(current, server.name);
  const dropped = pinned.filter(({ mcp }) => changes.some(({ tool, after }) => tool === mcp.tool && !after));
  if (pinned.length - dropped.length + changes.filter(({ before }) => !before).length > CAPS.toolsPerMcpServer) {
    throw new Problem('too_large', `At most ${CAPS.toolsPerMcpServer} tools can be taken from one server`);
  }
  const made = new Map<string, McpTool>();
  for (const change of changes) {
    const { tool, fault = tool && clashOf(tool, made.get(tool.name)) } = outcomeOf(change, server, current);
    if (fault) throw new Problem('invalid_resources', `"${change.tool}" cannot be taken: ${fault}`);
    if (tool) made.set(tool.name, tool);
    await yieldToOthers();
  }
  return { given: [], made: [...made.values()], dropped };
}

/** Pins the definitions that were held, all or none, with the checks of an apply. */
export async function acceptChanges(
  runtime: Runtime,
  caller: Caller,
  name: string,
  body: AcceptChangesBody,
): Promise<ApplyResult> {
  const { tenantId } = caller;
  const accepted = await changeConfiguration(runtime, caller, async (current) => {
    const server = current.require('McpServer', name);
    const { listing } = await runtime.database.inTenant(tenantId, (tables) => readLastCheck(tables, tenantId, server));
    const changes = chosenOf(changesIn(listing, server, current), body.changes);
    const { result, write } = await planEdit(runtime, caller, current, await editOf(changes, server, current));
    const entries = changes.map(({ id, tool, change }) => ({
      action: 'mcp_change.accepted',
      target: titleOf(server),
      detail: { id, tool, change },
    }));
    return {
      result,
      async write(tables, revision): Promise<void> {
        await recordChange(tables, caller, ...entries);
        await write?.(tables, revision);
      },
    };
  });
  await liftHeldCalls(runtime, tenantId);
  return accepted;
}
