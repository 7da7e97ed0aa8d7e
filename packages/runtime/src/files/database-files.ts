import type { FileRef } from '@keelson/contracts';
import type { Database, Prisma } from '@keelson/store';
import { gathered, type FileOwner, type FileStore, type NewFile, type StoredFile } from '@keelson/tools';
import { v7 as uuid, validate as isUuid } from 'uuid';

export type FileRow = Prisma.FileGetPayload<object>;

const CHUNK_BYTES = 524_288;

const WRITE_CHUNK = 'INSERT INTO file_chunks VALUES (current_tenant(), $1, $2, $3)';

/** The rest of the chunk that has the byte at an offset. */
const READ_CHUNK = `
  SELECT substring(data FROM $2 - start + 1) AS data FROM file_chunks
  WHERE tenant_id = current_tenant() AND file_id = $1 AND start <= $2 ORDER BY start DESC LIMIT 1`;

export const isComplete = { bytes: { not: null } };

export const refOf = ({ id, name, mediaType, bytes, partial }: FileRow): FileRef => ({
  id,
  name: name ?? undefined,
  mediaType,
  bytes: bytes ?? 0,
  partial: partial || undefined,
});

/** Each chunk has a transaction of its own, so that a slow sender or reader holds no connection. */
export class DatabaseFiles implements FileStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async write(owner: FileOwner, file: NewFile): Promise<FileRef> {
    const { tenantId } = owner;
    const id = await this.#create(owner, file);
    try {
      let bytes = 0;
      for await (const chunk of gathered(file.chunks, CHUNK_BYTES)) {
        await this.#query(tenantId, 'write_chunk', WRITE_CHUNK, [id, bytes, chunk]);
        bytes += chunk.length;
      }
      const update = { where: { tenantId_id: { tenantId, id } }, data: { bytes, partial: file.isPartial?.() } };
      return refOf(await this.#database.inTenant(tenantId, (tables) => tables.file.update(update)));
    } catch (error) {
      // What this cannot delete expires.
      await this.#database.inTenant(tenantId, (tables) => tables.file.deleteMany({ where: { id } })).catch(() => {});
      throw error;
    }
  }

  async open(tenantId: string, id: string): Promise<StoredFile | undefined> {
    if (!isUuid(id)) return undefined;
    const where = { tenantId, id, ...isComplete };
    const row = await this.#database.inTenant(tenantId, (tables) => tables.file.findFirst({ where }));
    return row ? { ...refOf(row), read: (from = 0) => this.#read(row, from) } : undefined;
  }

  /** A run has its file from the first byte on, so that erasing the run also stops the writing. */
  #create(owner: FileOwner, { name, mediaType }: NewFile): Promise<string> {
    const { tenantId } = owner;
    const id = uuid();
    return this.#database.inTenant(tenantId, async (tables) => {
      const uploadedBy = 'uploadedBy' in owner ? owner.uploadedBy : null;
      await tables.file.createMany({ data: { tenantId, id, name, mediaType, uploadedBy } });
      if (!('runId' in owner)) return id;
      const { count } = await tables.runFile.createMany({ data: { tenantId, runId: owner.runId, fileId: id } });
      if (count === 0) throw new Error('The run has been erased');
      return id;
    });
  }

  async *#read({ tenantId, id, bytes }: FileRow, from: number): AsyncGenerator<Buffer> {
    for (let offset = from; offset < (bytes ?? 0);) {
      const [chunk] = await this.#query<{ data: Buffer }>(tenantId, 'read_chunk', READ_CHUNK, [id, offset]);
      if (!chunk?.data.length) throw new Error(`The file ${id} was erased while it was being read`);
      offset += chunk.data.length;
      yield chunk.data;
    }
  }

  /** Past Prisma, which would copy the bytes several times over. */
  #query<Row>(tenantId: string, name: string, text: string, values: unknown[]): Promise<Row[]> {
    return this.#database.transaction(async (connection) => {
      await connection.rows('enter_tenant', 'SELECT enter_tenant($1)', [tenantId]);
      return connection.rows<Row>(name, text, values);
    });
  }
}
