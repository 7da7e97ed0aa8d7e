import { Readable } from 'node:stream';
import type { FileRef } from '@keelson/contracts';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';

export const BYTES = 'application/octet-stream';

export const fileContent = z.string().meta({ format: 'binary' });

/** The content is a stranger's, and this origin is the console's: no browser may render it or guess at its type. */
const INERT = {
  'content-type': BYTES,
  'x-content-type-options': 'nosniff',
  'content-security-policy': "default-src 'none'; sandbox",
  'cache-control': 'no-store',
};

export function download(
  file: FileRef & { read(): AsyncIterable<Buffer> },
  reply: FastifyReply,
  signal: AbortSignal,
): Readable {
  const disposition = contentDisposition(file.name ?? file.id);
  reply.headers({ ...INERT, 'content-length': file.bytes, 'content-disposition': disposition });
  return Readable.from(file.read(), { objectMode: false, signal });
}
