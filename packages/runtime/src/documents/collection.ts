import { stringifyJson } from '@keelson/contracts';
import { Prisma, type TenantTables } from '@keelson/store';

export interface Owner {
  scope: 'tenant' | 'agent' | 'user' | 'run';
  /** An agent's name, an end user's id or a run's id. The tenant has none. */
  id?: string;
}

/** One owner's documents under one name, such as `Context/handbook`. It exists from its first document on. */
export interface Collection {
  name: string;
  owner: Owner;
}

const ownerText = ({ id = '' }: Owner): string => stringifyJson(id);

/** A condition on `collections`. */
export const isCollection = ({ name, owner }: Collection): Prisma.Sql =>
  Prisma.sql`collections.name = ${name} AND collections.scope = ${owner.scope} AND collections.owner = ${ownerText(owner)}`;

export const idOf = (collection: Collection): Prisma.Sql =>
  Prisma.sql`(SELECT id FROM collections WHERE ${isCollection(collection)})`;

/** Makes the collection if need be, and gives its id. Other writers wait until the transaction ends. */
export async function lockCollection(tables: TenantTables, { name, owner }: Collection): Promise<string> {
  const [{ id }] = await tables.$queryRaw<[{ id: string }]>`
    INSERT INTO collections (tenant_id, name, scope, owner) VALUES (current_tenant(), ${name}, ${owner.scope}, ${ownerText(owner)})
    ON CONFLICT (tenant_id, name, scope, owner) DO UPDATE SET chunks = collections.chunks RETURNING id`;
  return id;
}

/** Those who have documents under a name, in the order of their ids. */
export async function listOwners(
  tables: TenantTables,
  name: string,
  { scope, after, limit }: { scope: Owner['scope']; after?: string; limit: number },
): Promise<string[]> {
  const rows = await tables.$queryRaw<{ owner: string }[]>`
    SELECT owner FROM collections
    WHERE name = ${name} AND scope = ${scope} AND owner > ${after === undefined ? '' : stringifyJson(after)}
      AND EXISTS (SELECT FROM documents WHERE collection_id = collections.id AND is_current)
    ORDER BY owner LIMIT ${limit}`;
  return rows.map(({ owner }) => JSON.parse(owner) as string);
}

/** Of every owner. */
export async function removeCollections(tables: TenantTables, name: string): Promise<void> {
  await tables.$executeRaw`DELETE FROM collections WHERE name = ${name}`;
}
