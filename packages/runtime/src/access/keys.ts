import {
  Problem,
  type CreatedKey,
  type CreateKeyBody,
  type KeyView,
  type Page,
  type PageQuery,
  type Role,
} from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { v7 as uuid, validate as isUuid } from 'uuid';
import { recordChange } from '../audit/trail.ts';
import { mapPage, pageOf, uuidCursor } from '../pages.ts';
import type { Runtime } from '../runtime.ts';
import { rolesWithin, type Caller } from './caller.ts';
import { hashKey, mintKey } from './key-text.ts';

interface KeyRow {
  id: string;
  name: string;
  role: string;
  agents: string[];
  tools: string[];
  createdAt: Date;
  owner: { id: string; name: string; kind: string; groups: string[] };
}

const WITH_OWNER = { owner: { select: { id: true, name: true, kind: true, groups: true } } };

function viewKey({ id, name, role, agents, tools, owner, createdAt }: KeyRow): KeyView {
  const limitedTo = agents.length > 0 ? agents : null;
  return {
    id,
    name,
    role: role as Role,
    agents: limitedTo,
    tools: tools.length > 0 ? tools : null,
    owner: owner as KeyView['owner'],
    createdAt: createdAt.toISOString(),
  };
}

/** Without an owner, the key is a service and a principal of its own. */
export async function insertKey(
  tables: TenantTables,
  maker: Caller,
  body: CreateKeyBody,
  ownerId?: string,
): Promise<CreatedKey> {
  const { tenantId } = maker;
  const { name, role, agents = [], tools = [], groups } = body;
  const id = uuid();
  const key = mintKey(tenantId);
  if (!ownerId) await tables.principal.create({ data: { tenantId, id, kind: 'service', name, groups } });
  const data = { tenantId, id, ownerId: ownerId ?? id, name, role, agents, tools, hash: hashKey(key) };
  const view = viewKey(await tables.apiKey.create({ data, include: WITH_OWNER }));
  await recordChange(tables, maker, {
    action: 'key.created',
    target: `Key/${id}`,
    detail: { name, role, agents: view.agents, tools: view.tools, owner: view.owner },
  });
  return { ...view, key };
}

/** Anyone but an admin can only make keys that act as themselves, and can do no more than the key that makes them. */
function ownerOf(caller: Caller, { owner, role, agents, tools, groups }: CreateKeyBody): string | undefined {
  // Whoever serves a tool decides what its calls do, and gets the credentials that go with them.
  if (tools && caller.role !== 'admin') throw new Problem('forbidden', "Only an admin can make a runner's key");
  const own = caller.principalKind === 'person' ? caller.principal.id : undefined;
  const ownerId = owner === 'service' ? undefined : (owner ?? (tools ? undefined : own));
  if (caller.role !== 'admin' && (ownerId !== own || !rolesWithin(caller.role).includes(role))) {
    throw new Problem(
      'forbidden',
      `A ${caller.role} can only make keys of their own, as ${rolesWithin(caller.role).join(' or ')}`,
    );
  }
  if (agents && role !== 'developer')
    throw new Problem('invalid_request', 'agents: A key that is limited to running agents takes the role developer');
  if (tools && role !== 'developer')
    throw new Problem('invalid_request', 'tools: A key that is limited to serving tools takes the role developer');
  // An admin who became a developer would otherwise keep theirs.
  if (tools && ownerId) throw new Problem('invalid_request', "owner: A runner's key belongs to a service");
  if (groups && ownerId) throw new Problem('invalid_request', "groups: A person's key has the groups of that member");
  return ownerId;
}

/** Under the tenant's lock, so that a member who is being removed or demoted gets no new key. */
export function createKey({ database }: Runtime, caller: Caller, body: CreateKeyBody): Promise<CreatedKey> {
  const { tenantId } = caller;
  const ownerId = ownerOf(caller, body);
  return database.reconfigure(tenantId, async (tables) => {
    if (ownerId) {
      const member = await tables.principal.findFirst({ where: { tenantId, id: ownerId } });
      if (!member?.role) throw new Problem('not_found', 'owner: There is no such member');
      if (!rolesWithin(member.role as Role).includes(body.role)) {
        throw new Problem('invalid_request', `role: The key of a ${member.role} cannot be a ${body.role}`);
      }
    }
    return insertKey(tables, caller, body, ownerId);
  });
}

const visibleTo = ({
  tenantId,
  role,
  principal,
}: Caller): { tenantId: string; revokedAt: null; ownerId: string | undefined } => ({
  tenantId,
  revokedAt: null,
  ownerId: role === 'admin' ? undefined : principal.id,
});

export async function listKeys(
  { database }: Runtime,
  caller: Caller,
  { limit, cursor }: PageQuery,
): Promise<Page<KeyView>> {
  const where = { ...visibleTo(caller), id: { gt: uuidCursor(cursor) } };
  const rows = await database.inTenant(caller.tenantId, (tables) =>
    tables.apiKey.findMany({ where, include: WITH_OWNER, orderBy: { id: 'asc' }, take: limit + 1 }),
  );
  return mapPage(
    pageOf(rows, limit, (row) => row.id),
    viewKey,
  );
}

/** Call it under the tenant's lock, so that two admins cannot each revoke the other's key and leave none. */
export async function revokeKeys(
  tables: TenantTables,
  caller: Caller,
  which: { id?: string; ownerId?: string; role?: { notIn: Role[] } },
): Promise<number> {
  const { tenantId } = caller;
  const keys = await tables.apiKey.updateManyAndReturn({
    where: { AND: [visibleTo(caller), which] },
    data: { revokedAt: new Date() },
  });
  if ((await tables.apiKey.count({ where: { tenantId, revokedAt: null, role: 'admin' } })) === 0) {
    throw new Problem('in_use', "That would revoke the tenant's last admin key; make another first");
  }
  await recordChange(
    tables,
    caller,
    ...keys.map(({ id, name }) => ({ action: 'key.revoked', target: `Key/${id}`, detail: { name } })),
  );
  return keys.length;
}

export function revokeKey({ database }: Runtime, caller: Caller, id: string): Promise<void> {
  return database.reconfigure(caller.tenantId, async (tables) => {
    if (!isUuid(id) || (await revokeKeys(tables, caller, { id })) === 0)
      throw new Problem('not_found', 'There is no such key');
  });
}
