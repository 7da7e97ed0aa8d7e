import { CAPS, Problem, type FileFilter, type FileRef, type FileView, type Page } from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { tidyFileName, tidyMediaType, type StoredFile } from '@keelson/tools';
import { validate as isUuid } from 'uuid';
import { mayUseAgent, type Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { mapPage, pageOf, uuidCursor } from '../pages.ts';
import { isRunId } from '../runs/loaded-run.ts';
import type { Runtime } from '../runtime.ts';
import { isComplete, refOf, type FileRow } from './database-files.ts';

export interface Upload {
  name: string | undefined;
  mediaType: string;
  /** The size that the sender announced. */
  bytes: number;
  chunks: AsyncIterable<Uint8Array>;
}

const noSuchFile = (): Problem => new Problem('not_found', 'There is no such file');
const tooLarge = (): Problem => new Problem('too_large', `A file may have at most ${CAPS.fileBytes} bytes`);

const viewOf = (row: FileRow): FileView => ({
  ...refOf(row),
  source: row.uploadedBy === null ? 'tool' : 'upload',
  createdAt: row.createdAt.toISOString(),
});

async function* withinCap(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > CAPS.fileBytes) throw tooLarge();
    yield chunk;
  }
}

export async function uploadFile(
  { files }: Runtime,
  { tenantId, principal }: Caller,
  upload: Upload,
): Promise<FileRef> {
  if (upload.bytes > CAPS.fileBytes) throw tooLarge();
  const mediaType = tidyMediaType(upload.mediaType);
  if (mediaType === 'multipart/form-data') {
    throw new Problem('unsupported_media_type', "Send the file's own bytes as the body, not a form");
  }
  const file = { name: tidyFileName(upload.name), mediaType, chunks: withinCap(upload.chunks) };
  return files.write({ tenantId, uploadedBy: principal.id }, file);
}

const runsWith = (tables: TenantTables, id: string): Promise<{ agent: string }[]> =>
  tables.$queryRaw`SELECT DISTINCT agent FROM runs_with_file(${id}::uuid)`;

/** A key that is limited to some agents sees its own uploads, and the files of those agents' runs. */
async function findVisible(tables: TenantTables, caller: Caller, id: string): Promise<FileRow> {
  const row = isUuid(id) && (await tables.file.findFirst({ where: { tenantId: caller.tenantId, id, ...isComplete } }));
  if (!row) throw noSuchFile();
  if (!caller.agents || row.uploadedBy === caller.principal.id) return row;
  if ((await runsWith(tables, id)).some(({ agent }) => mayUseAgent(caller, agent))) return row;
  throw noSuchFile();
}

export async function readFile({ database }: Runtime, caller: Caller, id: string): Promise<FileView> {
  return viewOf(await database.inTenant(caller.tenantId, (tables) => findVisible(tables, caller, id)));
}

export async function openFile(runtime: Runtime, caller: Caller, id: string): Promise<StoredFile> {
  await readFile(runtime, caller, id);
  const file = await runtime.files.open(caller.tenantId, id);
  if (!file) throw noSuchFile();
  return file;
}

/** Newest first. */
export async function listFiles(
  { database }: Runtime,
  { tenantId }: Caller,
  filter: FileFilter,
): Promise<Page<FileView>> {
  const { runId, limit, cursor } = filter;
  if (runId !== undefined && !isRunId(runId)) return { items: [], nextCursor: null };
  const runs = runId === undefined ? undefined : { some: { runId } };
  const where = { tenantId, id: { lt: uuidCursor(cursor) }, runs, ...isComplete };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.file.findMany({ where, orderBy: { id: 'desc' }, take: limit + 1 }),
  );
  return mapPage(
    pageOf(rows, limit, (row) => row.id),
    viewOf,
  );
}

export function deleteFile({ database }: Runtime, caller: Caller, id: string): Promise<void> {
  return database.inTenant(caller.tenantId, async (tables) => {
    await findVisible(tables, caller, id);
    if ((await runsWith(tables, id)).length > 0) {
      throw new Problem('in_use', 'A run has this file, which goes when that run is erased');
    }
    await tables.file.deleteMany({ where: { id } });
    await recordChange(tables, caller, { action: 'file.deleted', target: `File/${id}` });
  });
}
