import { stringifyJson, type Quota, type RunView, type StartRunBody } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { configurationOf } from '../budgets/caps.ts';
import { startRun } from '../runs/start-run.ts';
import type { Runtime } from '../runtime.ts';

/** Throws if the caller's tenant is past its rate. */
export async function meterRequest({ configurations, meters }: Runtime, caller: Caller): Promise<void> {
  if (caller.principalKind === 'operator') return;
  meters.of(await configurations.at(caller.tenantId, caller.revision)).requests.admit();
}

/** Starts a run that is new work for the tenant, if its backlog has room. */
export async function submitRun(runtime: Runtime, caller: Caller, id: string, body: StartRunBody): Promise<RunView> {
  const { backlog } = runtime.meters.of(await runtime.configurations.at(caller.tenantId, caller.revision));
  return backlog.admit(() => startRun(runtime, caller, id, body));
}

export async function readQuota(runtime: Runtime, tenantId: string): Promise<Quota> {
  return (await configurationOf(runtime, tenantId)).quota;
}

/** The change goes into the tenant's own audit trail, so that its admins can see why they are turned away. */
export async function putQuota(runtime: Runtime, operator: Caller, id: string, quota: Quota): Promise<Quota> {
  const { tenantId } = await configurationOf(runtime, id);
  await runtime.database.reconfigure(tenantId, async (tables) => {
    await tables.tenant.update({ where: { id: tenantId }, data: { quota: stringifyJson(quota) } });
    await recordChange(tables, { ...operator, tenantId }, { action: 'quota.set', target: 'Tenant', detail: quota });
  });
  return quota;
}
