import { rebuild as rebuildTenants } from '@keelson/runtime';
import { plainLine } from '../terminal/escape.ts';
import { explainDatabaseFailure } from './database-failure.ts';
import { migrationsIn } from './platform.ts';

export async function rebuild(root: string, tenantId: string | undefined): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  if (!databaseUrl) throw new Error('Set DATABASE_URL to the database whose projections are to be rebuilt');
  let tenants = 0;
  try {
    for await (const { tenant, runs } of rebuildTenants(databaseUrl, migrationsIn(root), tenantId)) {
      console.log(`${tenant.id}  ${plainLine(tenant.name)}: ${runs} runs`);
      tenants++;
    }
  } catch (error) {
    explainDatabaseFailure(error);
  }
  if (tenantId !== undefined && tenants === 0) throw new Error(`There is no tenant ${tenantId}`);
  console.log(`Rebuilt the projections of ${tenants} tenants from the log.`);
}
