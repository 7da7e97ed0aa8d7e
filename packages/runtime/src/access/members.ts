import {
  parseJson,
  Problem,
  type MemberBody,
  type MemberView,
  type Page,
  type PageQuery,
  type Role,
} from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { v7 as uuid, validate as isUuid } from 'uuid';
import { recordChange } from '../audit/trail.ts';
import { mapPage, pageOf, uuidCursor } from '../pages.ts';
import { quoted } from '../runs/filters.ts';
import type { Runtime } from '../runtime.ts';
import { rolesWithin, type Caller } from './caller.ts';
import { revokeKeys } from './keys.ts';

interface MemberRow {
  id: string;
  name: string;
  email: string | null;
  role: string | null;
  groups: string[];
  userId: string | null;
}

function viewMember({ id, name, email, role, groups, userId }: MemberRow, joined: ReadonlySet<string>): MemberView {
  return {
    id,
    name,
    email: email ?? '',
    role: role as Role,
    groups,
    userId: userId === null ? null : (parseJson(userId) as string),
    joined: joined.has(id),
  };
}

async function joinedAmong(tables: TenantTables, tenantId: string, members: MemberRow[]): Promise<Set<string>> {
  const where = { tenantId, principalId: { in: members.map(({ id }) => id) }, accountId: { not: null } };
  return new Set((await tables.membership.findMany({ where })).map(({ principalId }) => principalId));
}

/** Parts a member from their account, and voids their invitation. */
async function unbind(tables: TenantTables, tenantId: string, principalId: string): Promise<void> {
  await tables.membership.deleteMany({ where: { tenantId, principalId } });
}

export async function requireMember(tables: TenantTables, tenantId: string, id: string): Promise<MemberRow> {
  const member = isUuid(id) && (await tables.principal.findFirst({ where: { tenantId, id, role: { not: null } } }));
  if (!member) throw new Problem('not_found', 'There is no such member');
  return member;
}

async function save(
  tables: TenantTables,
  caller: Caller,
  id: string,
  body: MemberBody,
  action: string,
): Promise<MemberView> {
  const { tenantId } = caller;
  const { name, email, role, groups } = body;
  const fields = { name, email, role, groups, userId: quoted(body.userId) ?? null };
  const row = await tables.principal.upsert({
    where: { tenantId_id: { tenantId, id } },
    create: { tenantId, id, kind: 'person', ...fields },
    update: fields,
  });
  await recordChange(tables, caller, { action, target: `Member/${id}`, detail: { name, email, role, groups } });
  return viewMember(row, await joinedAmong(tables, tenantId, [row]));
}

const taken = (email: string): Problem => new Problem('already_exists', `${email} is, or was, another member`);

/** Someone who returns is the same principal as before, and so still has one vote. */
export function addMember({ database }: Runtime, caller: Caller, body: MemberBody): Promise<MemberView> {
  return database.reconfigure(caller.tenantId, async (tables) => {
    const known = await tables.principal.findFirst({ where: { tenantId: caller.tenantId, email: body.email } });
    if (known?.role) throw taken(body.email);
    return save(tables, caller, known?.id ?? uuid(), body, 'member.added');
  });
}

/** Adds an admin, or makes one of the member who has this address. */
export function appointAdmin(
  { database }: Pick<Runtime, 'database'>,
  caller: Caller,
  person: Pick<MemberBody, 'name' | 'email'>,
): Promise<MemberView> {
  return database.reconfigure(caller.tenantId, async (tables) => {
    const known = await tables.principal.findFirst({ where: { tenantId: caller.tenantId, email: person.email } });
    if (!known?.role)
      return save(tables, caller, known?.id ?? uuid(), { ...person, role: 'admin', groups: [] }, 'member.added');
    const member = viewMember(known, await joinedAmong(tables, caller.tenantId, [known]));
    if (member.role === 'admin') return member;
    return save(
      tables,
      caller,
      known.id,
      { ...member, userId: member.userId ?? undefined, role: 'admin' },
      'member.updated',
    );
  });
}

/** Keys that can do more than the new role are revoked. Another address takes another invitation. */
export function updateMember(
  { database }: Runtime,
  caller: Caller,
  given: string,
  body: MemberBody,
): Promise<MemberView> {
  const { tenantId } = caller;
  return database.reconfigure(tenantId, async (tables) => {
    const { id, email } = await requireMember(tables, tenantId, given);
    if (await tables.principal.findFirst({ where: { tenantId, email: body.email, id: { not: id } } }))
      throw taken(body.email);
    if (email !== body.email) {
      if (id === caller.principal.id && !caller.keyId)
        throw new Problem('invalid_request', 'email: Changing your own address would lock you out; ask another admin');
      await unbind(tables, tenantId, id);
    }
    await revokeKeys(tables, caller, { ownerId: id, role: { notIn: rolesWithin(body.role) } });
    return save(tables, caller, id, body, 'member.updated');
  });
}

export function removeMember({ database }: Runtime, caller: Caller, given: string): Promise<void> {
  const { tenantId } = caller;
  return database.reconfigure(tenantId, async (tables) => {
    const { id, email } = await requireMember(tables, tenantId, given);
    await revokeKeys(tables, caller, { ownerId: id });
    await unbind(tables, tenantId, id);
    await tables.principal.update({ where: { tenantId_id: { tenantId, id } }, data: { role: null, groups: [] } });
    await recordChange(tables, caller, { action: 'member.removed', target: `Member/${id}`, detail: { email } });
  });
}

export function listMembers(
  { database }: Runtime,
  { tenantId }: Caller,
  { limit, cursor }: PageQuery,
): Promise<Page<MemberView>> {
  const where = { tenantId, role: { not: null }, id: { gt: uuidCursor(cursor) } };
  return database.inTenant(tenantId, async (tables) => {
    const rows = await tables.principal.findMany({ where, orderBy: { id: 'asc' }, take: limit + 1 });
    const joined = await joinedAmong(tables, tenantId, rows);
    return mapPage(
      pageOf(rows, limit, (row) => row.id),
      (row) => viewMember(row, joined),
    );
  });
}
