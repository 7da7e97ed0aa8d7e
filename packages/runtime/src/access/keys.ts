import {
  Problem,
  type CreatedKey,
  type CreateKeyBody,
  type KeyView,
  type Page,
  type PageQuery,
  type Role,
  type Signer,
} from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { v7 as uuid, validate as isUuid } from 'uuid';
import { mapPage, pageOf, uuidCursor } from '../pages.ts';
import type { Runtime } from '../runtime.ts';
import type { Caller } from './caller.ts';
import { hashKey, mintKey } from './key-text.ts';

interface KeyRow {
  id: string;
  name: string;
  role: string;
  agents: string[];
  createdAt: Date;
  owner: Signer;
}

const WITH_OWNER = { owner: { select: { id: true, name: true } } };

function viewKey({ id, name, role, agents, owner, createdAt }: KeyRow): KeyView {
  return {
    id,
    name,
    role: role as Role,
    agents: agents.length > 0 ? agents : null,
    owner,
    createdAt: createdAt.toISOString(),
  };
}

/** Without an owner, the key is a service and a principal of its own. */
export async function insertKey(
  tables: TenantTables,
  tenantId: string,
  body: CreateKeyBody,
  ownerId?: string,
): Promise<CreatedKey> {
  const { name, role, agents = [] } = body;
  const id = uuid();
  const key = mintKey(tenantId);
  if (!ownerId) await tables.principal.create({ data: { tenantId, id, kind: 'service', name } });
  const data = { tenantId, id, ownerId: ownerId ?? id, name, role, agents, hash: hashKey(key) };
  return { ...viewKey(await tables.apiKey.create({ data, include: WITH_OWNER })), key };
}

export function createKey({ database }: Runtime, caller: Caller, body: CreateKeyBody): Promise<CreatedKey> {
  if (body.agents && body.role !== 'developer') {
    throw new Problem('invalid_request', 'agents: A key that is limited to running agents takes the role developer');
  }
  const ownerId = caller.principalKind === 'person' ? caller.principal.id : undefined;
  return database.inTenant(caller.tenantId, (tables) => insertKey(tables, caller.tenantId, body, ownerId));
}

export async function listKeys(
  { database }: Runtime,
  { tenantId }: Caller,
  { limit, cursor }: PageQuery,
): Promise<Page<KeyView>> {
  const where = { tenantId, revokedAt: null, id: { gt: uuidCursor(cursor) } };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.apiKey.findMany({ where, include: WITH_OWNER, orderBy: { id: 'asc' }, take: limit + 1 }),
  );
  return mapPage(
    pageOf(rows, limit, (row) => row.id),
    viewKey,
  );
}

/** Under the tenant's lock, so that two admins cannot each revoke the other's key and leave none. */
export function revokeKey({ database }: Runtime, { tenantId }: Caller, id: string): Promise<void> {
  return database.reconfigure(tenantId, async (tables) => {
    const live = { tenantId, revokedAt: null };
    const revoked =
      isUuid(id) && (await tables.apiKey.updateMany({ where: { ...live, id }, data: { revokedAt: new Date() } }));
    if (!revoked || revoked.count === 0) throw new Problem('not_found', 'There is no such key');
    if ((await tables.apiKey.count({ where: { ...live, role: 'admin' } })) === 0) {
      throw new Problem('in_use', "This is the tenant's last admin key; make another first");
    }
  });
}
