import { parseJson, stringifyJson, type MemoryView } from '@keelson/contracts';
import { Prisma, type TenantTables } from '@keelson/store';
import { validate as isUuid } from 'uuid';
import { lockCollection } from '../documents/collection.ts';
import { IS_LIVE } from '../documents/document.ts';
import { putDocument } from '../documents/write.ts';
import { collectionOf, type Place } from './place.ts';

/** What the document holds as its metadata. */
type Notes = Pick<MemoryView, 'evidence' | 'confirmedBy' | 'correctedBy'>;
type Times = Record<'createdAt' | 'expiresAt', Date>;
type Row = Omit<MemoryView, keyof Notes | keyof Times> & Times & { metadata: string };

const viewOf = ({ metadata, user, createdAt, expiresAt, ...row }: Row): MemoryView => ({
  ...row,
  ...(parseJson(metadata) as Notes),
  user: user === null ? null : (parseJson(user) as string),
  createdAt: createdAt.toISOString(),
  expiresAt: expiresAt.toISOString(),
});

/** Newest first. The condition is on `memories` and their `documents`. */
export async function findEntries(tables: TenantTables, condition: Prisma.Sql, limit: number): Promise<MemoryView[]> {
  const rows = await tables.$queryRaw<Row[]>`
    SELECT memories.id, name, end_user AS "user", text, status, trusted, author AS agent, memories.run_id AS "runId",
           memories.call_id AS "callId", replaces, metadata, memories.created_at AS "createdAt", expires_at AS "expiresAt"
    FROM memories JOIN documents ON documents.id = document_id
    WHERE ${IS_LIVE} AND ${condition} ORDER BY memories.id DESC LIMIT ${limit}`;
  return rows.map(viewOf);
}

export async function findEntry(
  tables: TenantTables,
  id: string,
  condition = Prisma.sql`true`,
): Promise<MemoryView | undefined> {
  if (!isUuid(id)) return undefined;
  const [entry] = await findEntries(tables, Prisma.sql`memories.id = ${id}::uuid AND ${condition}`, 1);
  return entry;
}

/** Whoever changes an entry takes this first. */
export async function lockPlace(tables: TenantTables, place: Place): Promise<void> {
  await lockCollection(tables, collectionOf(place, 'active'));
}

/** Each version is the writing run's, so that erasing the run takes the entry also after a correction. */
export async function saveEntry(tables: TenantTables, entry: Omit<MemoryView, 'createdAt'>): Promise<void> {
  const { id, name, user, text, status, trusted, agent, runId, callId, replaces } = entry;
  const { evidence, confirmedBy, correctedBy } = entry;
  const document = await putDocument(tables, collectionOf(entry, status), {
    path: id,
    text,
    provenance: { source: 'memory', trusted, private: true },
    author: agent,
    runId,
    callId,
    metadata: { evidence, confirmedBy, correctedBy },
    expiresAt: new Date(entry.expiresAt),
  });
  await tables.$executeRaw`
    INSERT INTO memories (tenant_id, id, document_id, name, end_user, status, run_id, call_id, replaces)
    VALUES (current_tenant(), ${id}::uuid, ${document.id}::uuid, ${name}, ${user === null ? null : stringifyJson(user)},
            ${status}, ${runId}::uuid, ${callId}, ${replaces}::uuid)
    ON CONFLICT (tenant_id, id) DO UPDATE SET document_id = excluded.document_id, status = excluded.status`;
  // What a person has corrected away is kept nowhere.
  await tables.$executeRaw`
    DELETE FROM documents WHERE run_id = ${runId}::uuid AND path = ${id} AND call_id = ${callId} AND id <> ${document.id}::uuid`;
}

export async function removeEntry(tables: TenantTables, id: string): Promise<void> {
  await tables.$executeRaw`DELETE FROM documents WHERE id = (SELECT document_id FROM memories WHERE id = ${id}::uuid)`;
}
