import type { CallerView, CreatedTenant, Page, PageQuery, TenantView } from '@keelson/contracts';
import type { Database } from '@keelson/store';
import { NIL, v7 as uuid } from 'uuid';
import { mapPage, pageOf, uuidCursor } from '../pages.ts';
import type { Runtime } from '../runtime.ts';
import type { Caller } from './caller.ts';
import { insertKey } from './keys.ts';

interface TenantRow {
  id: string;
  name: string;
  createdAt: Date;
}

const DIRECTORY =
  'SELECT id, name, created_at AS "createdAt" FROM tenant_directory() WHERE id > $1 ORDER BY id LIMIT $2';

const viewTenant = ({ id, name, createdAt }: TenantRow): TenantView => ({
  id,
  name,
  createdAt: createdAt.toISOString(),
});

export function createTenant(
  { database }: Pick<Runtime, 'database'>,
  operator: Caller,
  name: string,
): Promise<CreatedTenant> {
  const id = uuid();
  return database.inTenant(id, async (tables) => {
    // A change to the operator's policies must find this tenant, or be over before it exists.
    await tables.$executeRaw`SELECT pg_advisory_xact_lock_shared(tenant_lock(platform_id()))`;
    const tenant = await tables.tenant.create({ data: { id, name } });
    const { key } = await insertKey(tables, { ...operator, tenantId: id }, { name: 'admin', role: 'admin' });
    return { ...viewTenant(tenant), apiKey: key };
  });
}

export async function readCaller({ configurations }: Runtime, caller: Caller): Promise<CallerView> {
  const { tenantId: id, principal, principalKind, groups, role } = caller;
  const { tenantName: name, caps } = await configurations.at(id, caller.revision);
  const kind = principalKind === 'person' ? 'person' : 'service';
  return { tenant: { id, name, caps: [...caps] }, principal: { ...principal, kind, groups: [...groups] }, role };
}

export async function listTenants(
  { database }: { database: Database },
  { limit, cursor }: PageQuery,
): Promise<Page<TenantView>> {
  const rows = await database.rows<TenantRow>('tenant_directory', DIRECTORY, [uuidCursor(cursor) ?? NIL, limit + 1]);
  return mapPage(
    pageOf(rows, limit, (row) => row.id),
    viewTenant,
  );
}
