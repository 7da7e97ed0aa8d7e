import { Problem, type ConnectionTest, type ModelResource, type ToolResource } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { titleOf } from '../resources/catalog.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { probeModel, probeTool } from './probes.ts';

type Target = ModelResource | ToolResource;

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
  const finding = await (target.kind === 'Model'
    ? probeModel(runtime, target, configuration.secrets, signal)
    : probeTool(runtime, target, signal));
  return { ...finding, durationMs: Math.round(performance.now() - start) };
}
