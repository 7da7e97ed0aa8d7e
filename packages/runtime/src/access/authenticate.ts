import { timingSafeEqual } from 'node:crypto';
import { parseJson, Problem, type Role, type Signer } from '@keelson/contracts';
import { PLATFORM_ID } from '@keelson/store';
import type { Runtime } from '../runtime.ts';
import type { Caller } from './caller.ts';
import { hashKey, tenantOfKey } from './key-text.ts';

interface KeyRow {
  key_id: string | null;
  role: Role;
  agents: string[];
  /** Only a key has them. */
  tools?: string[];
  owner_id: string;
  owner_kind: 'person' | 'service';
  owner_name: string;
  groups: string[];
  email: string | null;
  user_id: string | null;
  revision: number;
}

function callerOf(tenantId: string, row: KeyRow): Caller {
  const { key_id: keyId, owner_id: id, owner_name: name, role, groups, email, revision } = row;
  const userId = row.user_id === null ? null : (parseJson(row.user_id) as string);
  const aliases = [id, name, email, userId].filter((alias) => alias !== null);
  const agents = row.agents.length > 0 ? row.agents : null;
  return {
    tenantId,
    principal: { id, name },
    principalKind: row.owner_kind,
    keyId: keyId ?? undefined,
    role,
    groups,
    aliases,
    agents,
    tools: row.tools?.length ? row.tools : null,
    revision,
  };
}

/** The operator is the admin of the platform's own configuration. */
export function operatorAt(revision: number, principal: Signer = { id: 'operator', name: 'operator' }): Caller {
  return {
    tenantId: PLATFORM_ID,
    principal,
    principalKind: 'operator',
    keyId: undefined,
    role: 'admin',
    groups: [],
    aliases: [],
    agents: null,
    tools: null,
    revision,
  };
}

export async function operatorCaller({ configurations }: Runtime, principal?: Signer): Promise<Caller> {
  return operatorAt((await configurations.latest(PLATFORM_ID)).revision, principal);
}

/** The member that an account is in this tenant, as they are now. */
export async function memberCaller(
  { database }: Runtime,
  tenantId: string,
  accountId: string,
): Promise<Caller | undefined> {
  const [row] = await database.rows<KeyRow>('authenticate_member', 'SELECT * FROM authenticate_member($1, $2)', [
    tenantId,
    accountId,
  ]);
  return row && callerOf(tenantId, row);
}

export async function authenticate(runtime: Runtime, key: string): Promise<Caller> {
  const hash = hashKey(key);
  const tenantId = tenantOfKey(key);
  const [row] = tenantId
    ? await runtime.database.rows<KeyRow>('authenticate', 'SELECT * FROM authenticate($1, $2)', [tenantId, hash])
    : [];
  if (tenantId && row) return callerOf(tenantId, row);
  if (timingSafeEqual(Buffer.from(hash), Buffer.from(hashKey(runtime.settings.operatorKey))))
    return operatorCaller(runtime);
  throw new Problem('unauthenticated', 'The key is unknown or was revoked');
}
