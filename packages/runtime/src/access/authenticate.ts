import { timingSafeEqual } from 'node:crypto';
import { parseJson, Problem, type Role } from '@keelson/contracts';
import { PLATFORM_ID } from '@keelson/store';
import type { Runtime } from '../runtime.ts';
import type { Caller } from './caller.ts';
import { hashKey, tenantOfKey } from './key-text.ts';

interface KeyRow {
  key_id: string;
  role: Role;
  agents: string[];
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
    keyId,
    role,
    groups,
    aliases,
    agents,
    revision,
  };
}

/** The operator is the admin of the platform's own configuration. */
async function operator({ configurations }: Runtime): Promise<Caller> {
  const { revision } = await configurations.latest(PLATFORM_ID);
  const principal = { id: 'operator', name: 'operator' };
  return {
    tenantId: PLATFORM_ID,
    principal,
    principalKind: 'operator',
    keyId: undefined,
    role: 'admin',
    groups: [],
    aliases: [],
    agents: null,
    revision,
  };
}

export async function authenticate(runtime: Runtime, key: string): Promise<Caller> {
  const hash = hashKey(key);
  const tenantId = tenantOfKey(key);
  const [row] = tenantId
    ? await runtime.database.rows<KeyRow>('authenticate', 'SELECT * FROM authenticate($1, $2)', [tenantId, hash])
    : [];
  if (tenantId && row) return callerOf(tenantId, row);
  if (timingSafeEqual(Buffer.from(hash), Buffer.from(hashKey(runtime.settings.operatorKey)))) return operator(runtime);
  throw new Problem('unauthenticated', 'The key is unknown or was revoked');
}
