import type { TenantTables } from '@keelson/store';
import type { Allowance } from './allowances.ts';

/** Part of any change to budgets or caps. A new account starts from what has been spent in its period already. */
export async function openAccounts(
  tables: TenantTables,
  tenantId: string,
  allowances: readonly Allowance[],
): Promise<void> {
  const wanted = [...new Set(allowances.map(({ series }) => series))];
  await tables.$executeRaw`SELECT open_accounts(id, ${wanted}::text[], series) FROM tenants WHERE id = ${tenantId}::uuid`;
}
