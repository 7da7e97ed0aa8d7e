import { Problem, stringifyJson, type CapsBody, type TenantCap } from '@keelson/contracts';
import { PLATFORM_ID } from '@keelson/store';
import { validate as isUuid } from 'uuid';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { changeConfiguration } from '../resources/change.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { allowancesOf } from './allowances.ts';
import { openAccounts } from './open-accounts.ts';

/** Of the tenant that the operator names. */
export async function configurationOf({ database, configurations }: Runtime, id: string): Promise<Configuration> {
  const row =
    isUuid(id) &&
    id !== PLATFORM_ID &&
    (await database.inTenant(id, (tables) => tables.tenant.findUnique({ where: { id } })));
  if (!row) throw new Problem('not_found', 'There is no such tenant');
  return configurations.at(row.id, row.revision);
}

export async function readCaps(runtime: Runtime, tenantId: string): Promise<CapsBody> {
  return { caps: [...(await configurationOf(runtime, tenantId)).caps] };
}

/** The change goes into the tenant's own audit trail, so that its admins can see why their runs stop. */
export async function putCaps(runtime: Runtime, operator: Caller, id: string, caps: TenantCap[]): Promise<CapsBody> {
  const { tenantId, revision } = await configurationOf(runtime, id);
  const caller = { ...operator, tenantId, revision };
  return changeConfiguration(runtime, caller, (current) => ({
    result: { caps },
    async write(tables): Promise<void> {
      await tables.tenant.update({ where: { id: tenantId }, data: { caps: stringifyJson(caps) } });
      await openAccounts(tables, tenantId, allowancesOf(current.ofKind('Budget'), caps));
      await recordChange(tables, caller, { action: 'caps.set', target: 'Tenant', detail: { caps } });
    },
  }));
}
