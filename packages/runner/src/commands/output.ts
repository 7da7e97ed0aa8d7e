import type { Readable } from 'node:stream';
import { redactBytes } from '@keelson/egress';

export interface Output {
  bytes: Buffer;
  omittedBytes: number;
}

/** A pipe that the runner has closed has simply ended. */
async function* untilClosed(pipe: Readable): AsyncGenerator<Buffer> {
  try {
    yield* pipe;
  } catch (error) {
    if (!pipe.destroyed) throw error;
  }
}

export const withoutSecrets = (pipe: Readable, hidden: string[]): AsyncIterable<Buffer> =>
  redactBytes(untilClosed(pipe), hidden);

/** Keeps the start of a stream, and counts the rest. */
export async function headOf(chunks: AsyncIterable<Buffer>, maxBytes: number, onFull: () => void): Promise<Output> {
  const kept: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if (size < maxBytes) kept.push(chunk.subarray(0, maxBytes - size));
    size += chunk.length;
    if (size > maxBytes) onFull();
  }
  return { bytes: Buffer.concat(kept), omittedBytes: Math.max(0, size - maxBytes) };
}

/** Keeps the end of a stream, which is where a program says why it failed. */
export async function tailOf(chunks: AsyncIterable<Buffer>, maxBytes: number): Promise<string> {
  let kept = Buffer.alloc(0);
  for await (const chunk of chunks) kept = Buffer.concat([kept, chunk]).subarray(-maxBytes);
  return kept.toString().trim();
}
