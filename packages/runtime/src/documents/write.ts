import { CAPS, Problem, stringifyJson, type JsonObject } from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { v7 as uuid } from 'uuid';
import { chunksOf, wordsOf } from './chunking.ts';
import { isCollection, lockCollection, type Collection } from './collection.ts';
import { checkPath, HEAD, headOf, storable, tidyPath, type DocumentHead, type HeadRow } from './document.ts';
import type { StoredDocument } from './document.ts';
import { readDocument } from './read.ts';

export type NewDocument = Pick<
  StoredDocument,
  'path' | 'text' | 'provenance' | 'author' | 'runId' | 'callId' | 'expiresAt'
> & { metadata?: JsonObject };

export async function indexDocument(
  tables: TenantTables,
  collectionId: string,
  { id, path, text }: Pick<StoredDocument, 'id' | 'path' | 'text'>,
): Promise<void> {
  const chunks = chunksOf(text).map((chunk, position) => ({
    ...chunk,
    position,
    words: wordsOf(`${path} ${chunk.heading} ${chunk.text}`),
  }));
  await tables.$executeRaw`
    INSERT INTO chunks
    SELECT current_tenant(), ${id}::uuid, position, ${collectionId}::uuid, "firstLine", "lastLine",
           to_tsvector('english', words), heading, text
    FROM json_to_recordset(${JSON.stringify(chunks)}::json)
      AS chunk (position integer, "firstLine" integer, "lastLine" integer, words text, heading text, text text)`;
}

const substanceOf = ({ text, provenance, metadata = {}, expiresAt }: NewDocument): string =>
  stringifyJson([text, provenance.trusted, provenance.private === true, metadata, expiresAt?.getTime() ?? null]);

/** Takes the current version out of search, and gives the number of the next. */
async function supersede(tables: TenantTables, collectionId: string, path: string): Promise<number> {
  const [last] = await tables.$queryRaw<{ id: string; version: number }[]>`
    UPDATE documents SET is_current = false WHERE collection_id = ${collectionId}::uuid AND path = ${path} AND is_current
    RETURNING id, version`;
  if (last) await tables.$executeRaw`DELETE FROM chunks WHERE document_id = ${last.id}::uuid`;
  return (last?.version ?? 0) + 1;
}

/** Adds a version, unless it would say what the current one does. So it is safe to repeat. */
export async function putDocument(
  tables: TenantTables,
  collection: Collection,
  given: NewDocument,
): Promise<DocumentHead> {
  checkPath(given.path);
  const document = { ...given, path: tidyPath(given.path), text: storable(given.text) };
  const { path, text, provenance, author, runId, callId, metadata = {}, expiresAt } = document;
  const bytes = Buffer.byteLength(text);
  if (bytes > CAPS.documentBytes) {
    throw new Problem('too_large', `A document may have at most ${CAPS.documentBytes} bytes of text`);
  }
  const collectionId = await lockCollection(tables, collection);
  const current = await readDocument(tables, collection, path);
  if (current && substanceOf(current) === substanceOf(document)) return current;
  const version = await supersede(tables, collectionId, path);
  const [row] = await tables.$queryRaw<HeadRow[]>`
    INSERT INTO documents (tenant_id, id, collection_id, path, version, text, bytes, lines, source, trusted, private,
                           author, run_id, call_id, metadata, expires_at)
    VALUES (current_tenant(), ${uuid()}::uuid, ${collectionId}::uuid, ${path}, ${version}, ${text}, ${bytes},
            ${text.replace(/\n$/, '').split('\n').length}, ${provenance.source}, ${provenance.trusted},
            ${provenance.private === true}, ${author}, ${runId ?? null}::uuid, ${callId ?? null},
            ${stringifyJson(metadata)}, ${expiresAt ?? null})
    RETURNING ${HEAD}`;
  if (!row) throw new Problem('not_found', 'The run has been erased');
  await indexDocument(tables, collectionId, { id: row.id, path, text });
  return headOf(row);
}

/** With all its versions. Tells whether there was one. */
export async function removeDocument(tables: TenantTables, collection: Collection, path: string): Promise<boolean> {
  const [locked] = await tables.$queryRaw<{ id: string }[]>`
    SELECT id FROM collections WHERE ${isCollection(collection)} FOR NO KEY UPDATE`;
  if (!locked) return false;
  const removed = await tables.$executeRaw`
    DELETE FROM documents WHERE collection_id = ${locked.id}::uuid AND path = ${tidyPath(path)}`;
  return removed > 0;
}
