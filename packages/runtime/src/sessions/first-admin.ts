import { Database, migrate, PLATFORM_ID } from '@keelson/store';
import { validate as isUuid } from 'uuid';
import { operatorAt } from '../access/authenticate.ts';
import type { Caller } from '../access/caller.ts';
import { appointAdmin } from '../access/members.ts';
import { createTenant } from '../access/tenants.ts';
import { recordChange } from '../audit/trail.ts';
import { createLogger } from '../runtime.ts';
import { inAccounts } from './accounts.ts';
import { issueInvitation } from './invitations.ts';
import { issueLink, type IssuedLink } from './links.ts';

export interface AdminInvitation {
  purpose: 'invitation' | 'development';
  email: string;
  name: string;
  operator: boolean;
  /** The tenant to be an admin of: one that exists, or a new one. */
  tenant: { id: string } | { name: string } | undefined;
}

/** Whoever can reach the database is the operator. No use case here reads the revision. */
const OPERATOR = operatorAt(0);

async function onDatabase<Result>(
  databaseUrl: string,
  migrations: string,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  await migrate(databaseUrl, migrations);
  const database = await Database.open(databaseUrl, createLogger('silent'), 1);
  return work(database).finally(() => database.close());
}

async function tenantOf(
  database: Database,
  tenant: { id: string } | { name: string },
): Promise<{ id: string; apiKey?: string }> {
  if ('name' in tenant) return createTenant({ database }, OPERATOR, tenant.name);
  const [found] = isUuid(tenant.id)
    ? await database.rows<{ id: string }>('find_tenant', 'SELECT id FROM tenant_directory() WHERE id = $1', [tenant.id])
    : [];
  if (!found) throw new Error(`There is no tenant ${tenant.id}`);
  return found;
}

const recordOperator = (database: Database, action: string, email: string): Promise<void> =>
  database.inTenant(PLATFORM_ID, (tables) => recordChange(tables, OPERATOR, { action, target: `Operator/${email}` }));

export function inviteAdmin(
  databaseUrl: string,
  migrations: string,
  { purpose, email, name, operator, tenant: wanted }: AdminInvitation,
): Promise<IssuedLink & { tenant?: { id: string; apiKey?: string } }> {
  return onDatabase(databaseUrl, migrations, async (database) => {
    const tenant = wanted && (await tenantOf(database, wanted));
    if (operator) await recordOperator(database, 'operator.invited', email);
    if (!tenant) {
      const link = { purpose, address: email, name, operator, tenantId: null, principalId: null };
      return inAccounts({ database }, (tables) => issueLink(tables, link));
    }
    const caller: Caller = { ...OPERATOR, tenantId: tenant.id };
    const member = await appointAdmin({ database }, caller, { name, email });
    return { ...(await issueInvitation({ database }, caller, member.id, { purpose, operator })), tenant };
  });
}

/** Whether the address was an operator's, or had been invited to be. */
export function dismissOperator(databaseUrl: string, migrations: string, address: string): Promise<boolean> {
  return onDatabase(databaseUrl, migrations, async (database) => {
    const where = { address, operator: true };
    const found = await inAccounts({ database }, async (tables) => {
      const links = await tables.link.deleteMany({ where });
      const accounts = await tables.account.updateMany({ where, data: { operator: false } });
      return links.count + accounts.count > 0;
    });
    if (found) await recordOperator(database, 'operator.dismissed', address);
    return found;
  });
}
