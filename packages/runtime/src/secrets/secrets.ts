import { Problem, type Page, type PageQuery, type SecretView } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { mapPage, pageOf, textCursor } from '../pages.ts';
import { changeConfiguration } from '../resources/change.ts';
import { requireUnused } from '../resources/references.ts';
import type { Runtime } from '../runtime.ts';
import { placeOfSecret } from './vault.ts';

const viewSecret = ({ name, updatedAt }: { name: string; updatedAt: Date }): SecretView => ({
  name,
  updatedAt: updatedAt.toISOString(),
});

export async function putSecret(
  { database, vault }: Runtime,
  caller: Caller,
  name: string,
  value: string,
): Promise<SecretView> {
  const { tenantId } = caller;
  // A value read from a file or a terminal ends in a line break, which no header can carry.
  const trimmed = value.trim();
  if (trimmed === '') throw new Problem('invalid_request', 'value: A secret cannot be blank');
  const sealed = await vault.seal(placeOfSecret(tenantId, name), trimmed);
  const row = await database.reconfigure(tenantId, async (tables) => {
    await recordChange(tables, caller, { action: 'secret.set', target: `Secret/${name}` });
    return tables.secret.upsert({
      where: { tenantId_name: { tenantId, name } },
      create: { tenantId, name, sealed },
      update: { sealed },
    });
  });
  return viewSecret(row);
}

export async function listSecrets(
  { database }: Runtime,
  { tenantId }: Caller,
  { limit, cursor }: PageQuery,
): Promise<Page<SecretView>> {
  const where = { tenantId, name: { gt: textCursor(cursor) } };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.secret.findMany({
      where,
      select: { name: true, updatedAt: true },
      orderBy: { name: 'asc' },
      take: limit + 1,
    }),
  );
  return mapPage(
    pageOf(rows, limit, (row) => row.name),
    viewSecret,
  );
}

export function deleteSecret(runtime: Runtime, caller: Caller, name: string): Promise<void> {
  return changeConfiguration(runtime, caller, (configuration) => {
    requireUnused(configuration, 'Secret', name);
    return {
      result: undefined,
      async write(tables): Promise<void> {
        const { count } = await tables.secret.deleteMany({ where: { tenantId: caller.tenantId, name } });
        if (count === 0) throw new Problem('not_found', `There is no secret "${name}"`);
        await recordChange(tables, caller, { action: 'secret.deleted', target: `Secret/${name}` });
      },
    };
  });
}
