import type { StoredFile } from '../files/file-store.ts';

/** A stretch of a request's body. A file is read from the store only as it is sent. */
export type Piece = string | { file: StoredFile; base64?: true };

export interface Payload {
  contentType: string;
  pieces: Piece[];
}

/** Three bytes make four characters, so up to two wait for the next chunk. */
async function* asBase64(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = bytes.length - (bytes.length % 3);
    yield Buffer.from(bytes.toString('base64', 0, end));
    rest = bytes.subarray(end);
  }
  yield Buffer.from(rest.toString('base64'));
}

export async function* streamOf(pieces: readonly Piece[]): AsyncGenerator<Buffer> {
  for (const piece of pieces) {
    if (typeof piece === 'string') yield Buffer.from(piece);
    else yield* piece.base64 ? asBase64(piece.file.read()) : piece.file.read();
  }
}

function sizeOf(piece: Piece): number {
  if (typeof piece === 'string') return Buffer.byteLength(piece);
  return piece.base64 ? 4 * Math.ceil(piece.file.bytes / 3) : piece.file.bytes;
}

export const lengthOf = (pieces: readonly Piece[]): number => pieces.reduce((sum, piece) => sum + sizeOf(piece), 0);
