import {
  parseJson,
  stringifyJson,
  type AuditEntry,
  type AuditFilter,
  type JsonObject,
  type Page,
} from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.ts';
import { mapPage, pageOf, uuidCursor } from '../pages.ts';
import type { Runtime } from '../runtime.ts';

export interface Change {
  action: string;
  target: string;
  /** Never a secret, a key or an end user's data: nothing is ever removed from the trail. */
  detail?: object;
}

/** Call it in the transaction that makes the changes, so that there is neither without the other. */
export async function recordChange(
  tables: TenantTables,
  caller: Pick<Caller, 'tenantId' | 'principal' | 'keyId'>,
  ...changes: Change[]
): Promise<void> {
  const { tenantId, principal, keyId } = caller;
  const by = { tenantId, byId: principal.id, byName: principal.name, keyId };
  await tables.auditEntry.createMany({
    data: changes.map(({ action, target, detail = {} }) => ({
      ...by,
      id: uuid(),
      action,
      target,
      detail: stringifyJson(detail),
    })),
  });
}

/** Newest first. */
export async function listAudit(
  { database }: Runtime,
  { tenantId }: Caller,
  filter: AuditFilter,
): Promise<Page<AuditEntry>> {
  const { action, target, since, until, limit, cursor } = filter;
  const where = { tenantId, action, target, at: { gte: since, lt: until }, id: { lt: uuidCursor(cursor) } };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.auditEntry.findMany({ where, orderBy: { id: 'desc' }, take: limit + 1 }),
  );
  return mapPage(
    pageOf(rows, limit, (row) => row.id),
    (row) => ({
      id: row.id,
      at: row.at.toISOString(),
      by: { id: row.byId, name: row.byName },
      keyId: row.keyId,
      action: row.action,
      target: row.target,
      detail: parseJson(row.detail) as JsonObject,
    }),
  );
}
