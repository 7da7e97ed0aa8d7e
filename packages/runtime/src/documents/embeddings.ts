import { Problem } from '@keelson/contracts';
import { Prisma, type TenantTables } from '@keelson/store';
import { idOf, isCollection, type Collection } from './collection.ts';
import { IS_LIVE } from './document.ts';
import { HIT, hitOf, type Hit, type HitRow } from './search.ts';

export interface PendingChunk {
  documentId: string;
  position: number;
  /** With its path and headings, which say what it is about. */
  text: string;
}

/** Up to here every vector is compared, which misses nothing. */
const MOST_COMPARED = 2000;

export async function requirePgvector(tables: TenantTables): Promise<void> {
  const found = await tables.$queryRaw<unknown[]>`
    SELECT 1 FROM pg_extension
    WHERE extname = 'vector' AND string_to_array(extversion, '.')::integer[] >= '{0,8}' AND to_regtype('halfvec') IS NOT NULL`;
  if (found.length > 0) return;
  throw new Problem(
    'invalid_request',
    "embedding: This needs the PostgreSQL extension pgvector, 0.8 or later. Ask the operator to install it and to run CREATE EXTENSION vector in Keelson's database, or leave embedding out to search by words",
  );
}

/** The chunks that have no vector in the space, in a fixed order. */
export function listPending(
  tables: TenantTables,
  collection: Collection,
  space: string,
  { documentId, limit }: { documentId?: string; limit: number },
): Promise<PendingChunk[]> {
  return tables.$queryRaw`
    SELECT document_id AS "documentId", position, concat_ws(E'\n', path, nullif(heading, ''), chunks.text) AS text
    FROM documents JOIN chunks ON document_id = documents.id
    WHERE documents.collection_id = ${idOf(collection)} AND ${IS_LIVE}
      ${documentId ? Prisma.sql`AND documents.id = ${documentId}::uuid` : Prisma.empty}
      AND NOT EXISTS (
        SELECT FROM embeddings
        WHERE embeddings.document_id = chunks.document_id AND embeddings.position = chunks.position AND space = ${space})
    ORDER BY path, position LIMIT ${limit}`;
}

export const arrayText = (vector: readonly number[]): string => `{${vector.join()}}`;

/** A chunk that has gone meanwhile is passed over. The collection's lock keeps any from going now. */
export async function putEmbeddings(
  tables: TenantTables,
  collection: Collection,
  space: string,
  chunks: readonly PendingChunk[],
  vectors: readonly number[][],
): Promise<void> {
  await tables.$executeRaw`SELECT index_embeddings(${vectors[0]?.length ?? 0}::integer)`;
  await tables.$executeRaw`SELECT FROM collections WHERE ${isCollection(collection)} FOR SHARE`;
  await tables.$executeRaw`
    INSERT INTO embeddings
    SELECT tenant_id, document_id, position, collection_id, ${space}, cardinality(vector::real[]), vector::real[]
    FROM unnest(${chunks.map(({ documentId }) => documentId)}::uuid[], ${chunks.map(({ position }) => position)}::integer[],
                ${vectors.map(arrayText)}::text[]) AS given (document_id, position, vector)
    JOIN chunks USING (document_id, position)
    ON CONFLICT ON CONSTRAINT embeddings_pkey DO UPDATE
    SET space = excluded.space, dimensions = excluded.dimensions, embedding = excluded.embedding`;
}

/** The chunks whose meaning is nearest, best first. */
export async function searchByMeaning(
  tables: TenantTables,
  collection: Collection,
  { space, vector, limit }: { space: string; vector: readonly number[]; limit: number },
): Promise<Hit[]> {
  const [found] = await tables.$queryRaw<{ id: string; chunks: number }[]>`
    SELECT id, chunks, set_config('hnsw.iterative_scan', 'relaxed_order', true), set_config('hnsw.ef_search', '100', true)
    FROM collections WHERE ${isCollection(collection)}`;
  if (!found) return [];
  // The size is written out, as it is in the index that the planner is to recognise.
  const size = Prisma.raw(String(vector.length));
  const distance = Prisma.sql`embedding::halfvec(${size}) <#> ${JSON.stringify(vector)}::text::halfvec(${size})`;
  const rows = await tables.$queryRaw<HitRow[]>`
    WITH nearest AS MATERIALIZED (
      SELECT document_id, position, -(${distance}) AS score FROM embeddings
      WHERE collection_id = ${found.id}::uuid AND space = ${space} AND dimensions = ${size}
      ORDER BY ${found.chunks > MOST_COMPARED ? distance : Prisma.sql`score DESC`} LIMIT ${limit})
    SELECT ${HIT}, score FROM nearest JOIN chunks USING (document_id, position) JOIN documents ON documents.id = document_id
    WHERE ${IS_LIVE} ORDER BY score DESC, path, position`;
  return rows.map((row) => hitOf(collection, row));
}
