import { Problem, type SessionView } from '@keelson/contracts';
import { validate as isUuid } from 'uuid';
import { memberCaller, operatorCaller } from '../access/authenticate.ts';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import type { Account } from './accounts.ts';
import { deskOf } from './on-demand.ts';

/** The browser that a request comes from. */
export interface Visitor {
  cookie: string;
  ip: string;
  setCookies(cookies: string[]): void;
}

async function accountOf(runtime: Runtime, cookie: string): Promise<Account | undefined> {
  return cookie ? (await deskOf(runtime)).library.accountOf(cookie) : undefined;
}

export async function requireAccount(runtime: Runtime, cookie: string): Promise<Account> {
  const account = await accountOf(runtime, cookie);
  if (!account) throw new Problem('unauthenticated', 'You are not signed in');
  return account;
}

export async function authenticateSession(runtime: Runtime, cookie: string, tenant: string): Promise<Caller> {
  const { id, name, operator } = await requireAccount(runtime, cookie);
  if (tenant === 'platform') {
    if (!operator) throw new Problem('forbidden', 'You are not an operator');
    return operatorCaller(runtime, { id, name });
  }
  if (!isUuid(tenant)) throw new Problem('invalid_request', "Keelson-Tenant: Expected a tenant's id, or platform");
  const caller = await memberCaller(runtime, tenant.toLowerCase(), id);
  if (!caller) throw new Problem('forbidden', 'You are not a member of this tenant');
  return caller;
}

export async function readSession(runtime: Runtime, { cookie }: Visitor): Promise<SessionView> {
  const oidc = runtime.settings.oidc !== undefined;
  const account = await accountOf(runtime, cookie);
  if (!account) return { user: null, operator: false, tenants: [], oidc };
  const { id, name, address, operator } = account;
  const tenants = await runtime.database.rows<SessionView['tenants'][number]>(
    'tenants_of_account',
    'SELECT * FROM tenants_of_account($1) ORDER BY name, id',
    [id],
  );
  return { user: { id, name, email: address }, operator, tenants, oidc };
}

export async function startSession(runtime: Runtime, visitor: Visitor, accountId: string): Promise<void> {
  visitor.setCookies(await (await deskOf(runtime)).library.startSession(accountId));
}

export async function signOut(runtime: Runtime, visitor: Visitor): Promise<void> {
  visitor.setCookies(await (await deskOf(runtime)).library.endSession(visitor.cookie));
}
