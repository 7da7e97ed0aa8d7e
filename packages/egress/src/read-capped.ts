import { finished, type Readable } from 'node:stream';

interface Capped {
  bytes: Buffer;
  /** Whether the stream had more than `maxBytes`. */
  cut: boolean;
}

/** Reads at most `maxBytes`, and destroys a stream that has more. Rejects if the stream fails before that. */
export function readCapped(body: Readable, maxBytes: number): Promise<Capped> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    finished(body, (error) => (error ? reject(error) : resolve({ bytes: Buffer.concat(chunks), cut: false })));
    body.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= maxBytes) return;
      resolve({ bytes: Buffer.concat(chunks, maxBytes), cut: true });
      body.destroy();
    });
  });
}
