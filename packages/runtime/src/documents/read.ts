import { Prisma, type TenantTables } from '@keelson/store';
import { idOf, type Collection } from './collection.ts';
import { HEAD, headOf, IS_LIVE, isUnder, tidyPath } from './document.ts';
import type { DocumentHead, HeadRow, StoredDocument } from './document.ts';

/** The current version, by default. */
export async function readDocument(
  tables: TenantTables,
  collection: Collection,
  path: string,
  version?: number,
): Promise<StoredDocument | undefined> {
  const [row] = await tables.$queryRaw<(HeadRow & { text: string })[]>`
    SELECT ${HEAD}, text FROM documents WHERE collection_id = ${idOf(collection)} AND path = ${tidyPath(path)}
      AND ${version === undefined ? IS_LIVE : Prisma.sql`version = ${version}`}`;
  return row && { ...headOf(row), text: row.text };
}

/** In the order of their paths. */
export async function listDocuments(
  tables: TenantTables,
  collection: Collection,
  { prefix, after = '', limit }: { prefix?: string; after?: string; limit: number },
): Promise<DocumentHead[]> {
  const rows = await tables.$queryRaw<HeadRow[]>`
    SELECT ${HEAD} FROM documents
    WHERE collection_id = ${idOf(collection)} AND ${IS_LIVE} AND ${isUnder(prefix)} AND path > ${tidyPath(after)}
    ORDER BY path LIMIT ${limit}`;
  return rows.map(headOf);
}

/** Newest first. */
export async function listVersions(
  tables: TenantTables,
  collection: Collection,
  path: string,
  { before = 2 ** 31 - 1, limit }: { before?: number; limit: number },
): Promise<DocumentHead[]> {
  const rows = await tables.$queryRaw<HeadRow[]>`
    SELECT ${HEAD} FROM documents
    WHERE collection_id = ${idOf(collection)} AND path = ${tidyPath(path)} AND version < ${before}
    ORDER BY version DESC LIMIT ${limit}`;
  return rows.map(headOf);
}

/** The documents with their texts, but for any that has gone since it was listed. */
export async function withTexts(tables: TenantTables, heads: readonly DocumentHead[]): Promise<StoredDocument[]> {
  const rows = await tables.$queryRaw<{ id: string; text: string }[]>`
    SELECT id, text FROM documents WHERE id = ANY (${heads.map(({ id }) => id)}::uuid[])`;
  const texts = new Map(rows.map(({ id, text }) => [id, text]));
  return heads.flatMap((head) => {
    const text = texts.get(head.id);
    return text === undefined ? [] : { ...head, text };
  });
}

/** The version that a call wrote, if it did. */
export async function findWritten(
  tables: TenantTables,
  runId: string,
  callId: string,
): Promise<DocumentHead | undefined> {
  const [row] = await tables.$queryRaw<HeadRow[]>`
    SELECT ${HEAD} FROM documents WHERE run_id = ${runId}::uuid AND call_id = ${callId}`;
  return row && headOf(row);
}

const CHUNKS_OUTLINED = 200;

/** The headings of the documents' first chunks, in order, by the ids of the versions. */
export async function listHeadings(
  tables: TenantTables,
  heads: readonly DocumentHead[],
): Promise<Map<string, string[]>> {
  const rows = await tables.$queryRaw<{ id: string; headings: string[] }[]>`
    SELECT document_id AS id, array_agg(heading ORDER BY position) AS headings FROM chunks
    WHERE document_id = ANY (${heads.map(({ id }) => id)}::uuid[]) AND position < ${CHUNKS_OUTLINED} AND heading <> ''
    GROUP BY document_id`;
  return new Map(rows.map(({ id, headings }) => [id, [...new Set(headings)]]));
}
