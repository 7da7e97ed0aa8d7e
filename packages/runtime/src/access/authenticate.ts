import { timingSafeEqual } from 'node:crypto';
import { Problem, type Role } from '@keelson/contracts';
import type { Runtime } from '../runtime.ts';
import type { Caller } from './caller.ts';
import { hashKey, tenantOfKey } from './key-text.ts';

interface KeyRow {
  role: Role;
  agents: string[];
  owner_id: string;
  owner_kind: Caller['principalKind'];
  owner_name: string;
  revision: number;
}

async function findCaller({ database }: Runtime, key: string): Promise<Caller | undefined> {
  const tenantId = tenantOfKey(key);
  if (!tenantId) return undefined;
  const [row] = await database.rows<KeyRow>('authenticate', 'SELECT * FROM authenticate($1, $2)', [
    tenantId,
    hashKey(key),
  ]);
  if (!row) return undefined;
  const principal = { id: row.owner_id, name: row.owner_name };
  const agents = row.agents.length > 0 ? row.agents : null;
  return { tenantId, principal, principalKind: row.owner_kind, role: row.role, agents, revision: row.revision };
}

const isOperatorKey = ({ settings }: Runtime, key: string): boolean =>
  timingSafeEqual(Buffer.from(hashKey(key)), Buffer.from(hashKey(settings.operatorKey)));

const unknownKey = (): Problem => new Problem('unauthenticated', 'The key is unknown or was revoked');

export async function authenticate(runtime: Runtime, key: string): Promise<Caller> {
  const caller = await findCaller(runtime, key);
  if (caller) return caller;
  if (!isOperatorKey(runtime, key)) throw unknownKey();
  throw new Problem('forbidden', "The operator's key belongs to no tenant; use a key from POST /v1/tenants");
}

export async function authenticateOperator(runtime: Runtime, key: string): Promise<void> {
  if (isOperatorKey(runtime, key)) return;
  throw (await findCaller(runtime, key)) ? new Problem('forbidden', "This takes the operator's key") : unknownKey();
}
