import type { TenantTables } from '@keelson/store';
import type { Runtime } from '../runtime.ts';

/** The runs' rows are gone. An upload that another run has too stays for that one. Gives the ids of what went. */
export async function removeFilesOf(tables: TenantTables, runIds: string[]): Promise<string[]> {
  // Of two erasures that share a file, the second must see that the first one's run is gone.
  const held = await tables.$queryRaw<{ id: string }[]>`
    SELECT id FROM files WHERE id IN (SELECT file_id FROM run_files WHERE run_id = ANY (${runIds}::uuid[]))
    ORDER BY id FOR UPDATE`;
  if (held.length === 0) return [];
  await tables.runFile.deleteMany({ where: { runId: { in: runIds } } });
  const removed = await tables.$queryRaw<{ id: string }[]>`
    DELETE FROM files WHERE id = ANY (${held.map(({ id }) => id)}::uuid[])
      AND NOT EXISTS (SELECT FROM runs_with_file(files.id))
    RETURNING id`;
  return removed.map(({ id }) => id);
}

const FILES_AT_A_TIME = 20;

/** Tells whether more may be due. */
async function settleDue(tables: TenantTables): Promise<boolean> {
  const due = await tables.$queryRaw<{ id: string }[]>`
    SELECT id FROM files WHERE expires_at <= now() LIMIT ${FILES_AT_A_TIME} FOR UPDATE SKIP LOCKED`;
  const ids = due.map(({ id }) => id);
  await tables.$executeRaw`
    DELETE FROM files WHERE id = ANY (${ids}::uuid[])
      AND (bytes IS NULL OR NOT EXISTS (SELECT FROM runs_with_file(files.id)))`;
  await tables.file.updateMany({ where: { id: { in: ids } }, data: { expiresAt: null } });
  return ids.length === FILES_AT_A_TIME;
}

/** Deletes the uploads that no run was given in time, and what a process that died had begun to write. */
export async function forgetUnusedFiles({ database }: Runtime): Promise<void> {
  const tenants = await database.rows<{ id: string }>('due_files', 'SELECT tenants_with_due_files() AS id');
  for (const { id } of tenants) while (await database.inTenant(id, settleDue));
}
