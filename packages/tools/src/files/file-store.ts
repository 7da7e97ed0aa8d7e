import type { FileRef } from '@keelson/contracts';

/** Whose a new file is: the run's that made it, or the principal's who uploaded it. */
export type FileOwner = { tenantId: string } & ({ runId: string } | { uploadedBy: string });

export interface NewFile extends Pick<FileRef, 'name' | 'mediaType'> {
  chunks: AsyncIterable<Uint8Array>;
  /** Asked when the chunks have ended: whether they were only the beginning. */
  isPartial?(): boolean;
}

export interface StoredFile extends FileRef {
  /** From that byte to the end, a chunk at a time. */
  read(from?: number): AsyncIterable<Buffer>;
}

export interface FileStore {
  /** Keeps nothing if the chunks fail, and rejects with their error. */
  write(owner: FileOwner, file: NewFile): Promise<FileRef>;
  open(tenantId: string, id: string): Promise<StoredFile | undefined>;
}
