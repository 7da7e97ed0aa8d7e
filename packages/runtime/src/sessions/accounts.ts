import { PLATFORM_ID, type Prisma, type TenantTables } from '@keelson/store';
import { v7 as uuid } from 'uuid';
import type { Runtime } from '../runtime.ts';

/** Someone who signs in. What they may do comes from the memberships that are bound to them. */
export interface Account {
  id: string;
  name: string;
  address: string;
  operator: boolean;
}

/** Does part of a transaction under the one role that can see accounts. */
export async function withAccounts<Result>(tables: TenantTables, work: () => Promise<Result>): Promise<Result> {
  await tables.$executeRaw`SET LOCAL ROLE keelson_sessions`;
  const result = await work();
  await tables.$executeRaw`SET LOCAL ROLE keelson_app`;
  return result;
}

export function inAccounts<Result>(
  { database }: Pick<Runtime, 'database'>,
  work: (tables: TenantTables) => Promise<Result>,
): Promise<Result> {
  return database.inTenant(PLATFORM_ID, (tables) => withAccounts(tables, () => work(tables)));
}

/** The accounts that a password opens at this address. Each tenant can have made at most one of them. */
export const passwordAccountsAt = (address: string): Prisma.AccountWhereInput => ({
  address,
  credentials: { some: { password: { not: null } } },
  OR: [{ operator: true }, { memberships: { some: {} } }],
});

export async function createAccount(
  tables: TenantTables,
  { name, address }: Pick<Account, 'name' | 'address'>,
  passwordHash: string | undefined,
): Promise<string> {
  const id = uuid();
  await tables.account.create({ data: { id, name, address, email: `${id}@accounts.invalid` } });
  if (passwordHash) {
    const data = { id, userId: id, accountId: id, providerId: 'credential', password: passwordHash };
    await tables.credential.create({ data });
  }
  return id;
}
