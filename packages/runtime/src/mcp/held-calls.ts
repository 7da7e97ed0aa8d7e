import { isDeepStrictEqual } from 'node:util';
import { parseJson, type WaitView } from '@keelson/contracts';
import { liftWait, PLATFORM_ACTOR, repin, type RunState } from '@keelson/engine';
import type { TenantTables } from '@keelson/store';
import type { Configuration } from '../resources/configuration.ts';
import { tellRun } from '../runs/amend-run.ts';
import type { Runtime } from '../runtime.ts';
import { readLastCheck, type LastCheck } from './listings.ts';

/** The waits whose tool has a new version, or whose server has gone back to what was pinned. */
async function readOutlived(tables: TenantTables, current: Configuration): Promise<WaitView[]> {
  const { tenantId } = current;
  const where = { tenantId, kind: 'tool_change', status: 'pending' };
  const waits = (await tables.wait.findMany({ where })).map(({ view }) => parseJson(view) as WaitView);
  const checks = new Map<string, LastCheck>();
  for (const server of current.ofKind('McpServer')) {
    if (waits.some(({ subject }) => subject === server.name))
      checks.set(server.name, await readLastCheck(tables, tenantId, server));
  }
  return waits.filter((wait) => {
    const tool = current.find('Tool', wait.tool ?? '');
    if (tool?.version !== wait.toolVersion) return true;
    // A runner that has the pinned definition lets its calls go itself.
    if (!tool.mcp) return false;
    const { server, pinned } = tool.mcp;
    return checks.get(server)?.listing?.tools.some((offered) => isDeepStrictEqual(offered, pinned));
  });
}

/** A call that has left is seen to its end under the definition that it left with. */
function canMove({ calls, waits }: RunState, current: Configuration): boolean {
  const held = waits.open.flatMap(({ kind, callId }) => (kind === 'tool_change' ? [callId] : []));
  return calls.current
    .filter(
      ({ id, phase }) => phase === 'sending' || phase === 'following' || (phase === 'waiting' && !held.includes(id)),
    )
    .every(({ tool, version }) => current.find('Tool', tool)?.version === version);
}

function lift(runtime: Runtime, tenantId: string, { id, runId, agent: name }: WaitView): Promise<RunState> {
  return tellRun(runtime, tenantId, runId, PLATFORM_ACTOR, (current) => (draft) => {
    const agent = current.find('Agent', name);
    const isOpen = draft.state.waits.open.some((wait) => wait.id === id);
    if (!isOpen || !agent || !canMove(draft.state, current)) return;
    repin(draft, { agent, revision: current.revision });
    liftWait(draft, id);
  });
}

/** Lets a tenant's calls go on that no longer have to wait for a changed tool. Never rejects: the sweep comes again. */
export async function liftHeldCalls(runtime: Runtime, tenantId: string): Promise<void> {
  const report = (err: unknown): void => runtime.logger.warn({ err, tenantId }, 'A held call could not be let go');
  try {
    const current = await runtime.configurations.latest(tenantId);
    const waits = await runtime.database.inTenant(tenantId, (tables) => readOutlived(tables, current));
    for (const wait of waits) await lift(runtime, tenantId, wait).catch(report);
  } catch (error) {
    report(error);
  }
}

/** A run that was pinned before an acceptance meets the change only afterwards, when no admin is left to act. */
export async function liftToolChanges(runtime: Runtime): Promise<void> {
  const tenants = await runtime.database.rows<{ id: string }>('changed', 'SELECT tenants_with_tool_changes() AS id');
  for (const { id } of tenants) await liftHeldCalls(runtime, id);
}
