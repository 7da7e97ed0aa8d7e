import { Problem, type FileRef } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import { isComplete, refOf } from './database-files.ts';

/** Long enough for the commit that follows, so that a file cannot expire between the two. */
const GRACE_MS = 600_000;

/**
 * Lets a run have uploads, ahead of the commit that tells it of them. What a tool made cannot be given, since it would
 * take on the message's provenance in place of its own.
 */
export async function giveFiles(
  { database }: Runtime,
  { tenantId, principal, agents }: Caller,
  runId: string,
  given: readonly string[] = [],
): Promise<FileRef[] | undefined> {
  if (given.length === 0) return undefined;
  const ids = [...new Set(given.map((id) => id.toLowerCase()))];
  const where = { tenantId, id: { in: ids }, uploadedBy: agents ? principal.id : { not: null }, ...isComplete };
  return database.inTenant(tenantId, async (tables) => {
    const expiresAt = new Date(Date.now() + GRACE_MS);
    await tables.file.updateMany({ where: { ...where, expiresAt: { lt: expiresAt } }, data: { expiresAt } });
    const rows = await tables.file.findMany({ where });
    const files = ids.map((id) => {
      const row = rows.find((candidate) => candidate.id === id);
      if (row) return refOf(row);
      throw new Problem(
        'not_found',
        `files: There is no upload ${id}. One that no run is given expires after 24 hours`,
      );
    });
    await tables.runFile.createMany({ data: ids.map((fileId) => ({ tenantId, runId, fileId })), skipDuplicates: true });
    return files;
  });
}
