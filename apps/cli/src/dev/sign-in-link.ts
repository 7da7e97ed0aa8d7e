import { inviteAdmin, type Settings } from '@keelson/runtime';
import { dataOf, type Keelson } from '@keelson/sdk';
import { migrationsIn } from '../server/platform.ts';

/** A link that needs no password, for an admin of the tenant who is also the operator. */
export async function signInLink(root: string, { databaseUrl, publicUrl }: Settings, admin: Keelson): Promise<string> {
  const { tenant } = await dataOf(admin.api.GET('/v1/me'));
  const { path } = await inviteAdmin(databaseUrl, migrationsIn(root), {
    purpose: 'development',
    email: 'admin@example.com',
    name: 'Local admin',
    operator: true,
    tenant: { id: tenant.id },
  });
  return `${publicUrl}${path}`;
}
