import { stringifyJson } from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import type { Runtime } from '../runtime.ts';
import { indexDocument } from './write.ts';

/** Makes the newest version that is left the current one. */
async function reinstate(tables: TenantTables, collectionId: string, path: string): Promise<void> {
  const [document] = await tables.$queryRaw<{ id: string; path: string; text: string }[]>`
    UPDATE documents SET is_current = true WHERE id = (
      SELECT id FROM documents WHERE collection_id = ${collectionId}::uuid AND path = ${path} ORDER BY version DESC LIMIT 1)
    RETURNING id, path, text`;
  if (document) await indexDocument(tables, collectionId, document);
}

/** The runs' own collections, and each version that they wrote anywhere else. */
export async function removeDocumentsOfRuns(tables: TenantTables, runIds: string[]): Promise<void> {
  const owners = runIds.map((id) => stringifyJson(id));
  await tables.$executeRaw`DELETE FROM collections WHERE scope = 'run' AND owner = ANY (${owners}::text[])`;
  await tables.$executeRaw`
    SELECT FROM collections WHERE id IN (SELECT collection_id FROM documents WHERE run_id = ANY (${runIds}::uuid[]))
    ORDER BY id FOR NO KEY UPDATE`;
  const removed = await tables.$queryRaw<{ collectionId: string; path: string; wasCurrent: boolean }[]>`
    DELETE FROM documents WHERE run_id = ANY (${runIds}::uuid[])
    RETURNING collection_id AS "collectionId", path, is_current AS "wasCurrent"`;
  for (const { collectionId, path, wasCurrent } of removed) if (wasCurrent) await reinstate(tables, collectionId, path);
}

/** `user` is the id as the tables hold it. */
export async function removeDocumentsOfUser(tables: TenantTables, user: string): Promise<void> {
  await tables.$executeRaw`DELETE FROM collections WHERE scope = 'user' AND owner = ${user}`;
}

const DOCUMENTS_AT_A_TIME = 100;

/** Of one collection. Tells whether more may be due. */
async function removeExpired(tables: TenantTables): Promise<boolean> {
  const [due] = await tables.$queryRaw<{ id: string }[]>`
    SELECT id FROM collections
    WHERE id = (SELECT collection_id FROM documents WHERE is_current AND expires_at <= now() LIMIT 1) FOR NO KEY UPDATE`;
  if (!due) return false;
  await tables.$executeRaw`
    DELETE FROM documents WHERE collection_id = ${due.id}::uuid AND path = ANY (ARRAY(
      SELECT path FROM documents WHERE collection_id = ${due.id}::uuid AND is_current AND expires_at <= now()
      LIMIT ${DOCUMENTS_AT_A_TIME}))`;
  return true;
}

/** Deletes the documents whose current version has expired, with their earlier versions. */
export async function forgetExpiredDocuments({ database }: Runtime): Promise<void> {
  const tenants = await database.rows<{ id: string }>('due_documents', 'SELECT tenants_with_due_documents() AS id');
  for (const { id } of tenants) while (await database.inTenant(id, removeExpired));
}
