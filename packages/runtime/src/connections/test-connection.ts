import { Problem, type ConnectionTest, type ResourceOf } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { titleOf } from '../resources/catalog.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { probeMcpServer, probeMcpTool } from './mcp-probes.ts';
import { probeModel, probeRunners, probeTool, type Finding } from './probes.ts';

type Target = ResourceOf<'Model' | 'Tool' | 'McpServer'>;

const ACTION = 'connection.tested';
const TESTS_PER_MINUTE = 10;

function refuseUnderSwitch({ switches }: Configuration, target: Target): void {
  const on = switches.find(
    ({ scope, name }) => scope === 'tenant' || (scope === target.kind.toLowerCase() && name === target.name),
  );
  if (on) throw new Problem('forbidden', `Nothing is sent while a kill switch is on for the ${on.scope}: ${on.reason}`);
}

/** No budget bounds these requests, so their number is bounded. The audit trail counts them for all processes. */
function admit({ database }: Runtime, caller: Caller, target: Target): Promise<void> {
  const { tenantId } = caller;
  return database.inTenant(tenantId, async (tables) => {
    await tables.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`${ACTION} ${tenantId}`}, 0))`;
    const recent = await tables.auditEntry.count({
      where: { tenantId, action: ACTION, at: { gt: new Date(Date.now() - 60_000) } },
    });
    if (recent >= TESTS_PER_MINUTE)
      throw new Problem(
        'too_many_attempts',
        `A tenant may test ${TESTS_PER_MINUTE} connections a minute; try again shortly`,
      );
    await recordChange(tables, caller, { action: ACTION, target: titleOf(target) });
  });
}

function probe(runtime: Runtime, configuration: Configuration, target: Target, signal: AbortSignal): Promise<Finding> {
  if (target.kind === 'Model') return probeModel(runtime, target, configuration.secrets, signal);
  if (target.kind === 'McpServer') return probeMcpServer(runtime, configuration, target);
  if (target.runner) return probeRunners(runtime, configuration.tenantId, target);
  return target.mcp ? probeMcpTool(runtime, configuration, target.mcp) : probeTool(runtime, target, signal);
}

export async function testConnection(
  runtime: Runtime,
  caller: Caller,
  kind: Target['kind'],
  name: string,
  signal: AbortSignal,
): Promise<ConnectionTest> {
  const configuration = await runtime.configurations.at(caller.tenantId, caller.revision);
  const target = configuration.require(kind, name);
  refuseUnderSwitch(configuration, target);
  await admit(runtime, caller, target);
  const start = performance.now();
  const finding = await probe(runtime, configuration, target, signal);
  return { ...finding, durationMs: Math.round(performance.now() - start) };
}
