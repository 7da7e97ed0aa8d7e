/** Gathers small chunks into ones of `size` or more. What came before a failure is given out ahead of it. */
export async function* gathered(chunks: AsyncIterable<Uint8Array>, size: number): AsyncGenerator<Buffer> {
  let pending: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of chunks) {
      pending.push(chunk);
      length += chunk.length;
      if (length < size) continue;
      const whole = Buffer.concat(pending);
      [pending, length] = [[], 0];
      yield whole;
    }
  } finally {
    if (length > 0) yield Buffer.concat(pending);
  }
}

export async function* skipping(chunks: AsyncIterable<Uint8Array>, bytes: number): AsyncGenerator<Uint8Array> {
  let left = bytes;
  for await (const chunk of chunks) {
    if (chunk.length > left) yield chunk.subarray(left);
    left = Math.max(0, left - chunk.length);
  }
}

export interface Peeked {
  head: Buffer;
  /** Whether the head is all that there was. */
  isWhole: boolean;
  /** The stream from its beginning. */
  chunks: AsyncIterable<Uint8Array>;
  /** Ends the stream, however far it has been read. */
  close(): Promise<unknown>;
}

async function* replay(head: Buffer, rest: AsyncIterator<Uint8Array> | undefined): AsyncGenerator<Uint8Array> {
  yield head;
  if (rest) yield* { [Symbol.asyncIterator]: () => rest };
}

/** Reads until it has more than `bytes`, and leaves the rest unread. */
export async function peek(chunks: AsyncIterable<Uint8Array>, bytes: number): Promise<Peeked> {
  const iterator = chunks[Symbol.asyncIterator]();
  const read: Uint8Array[] = [];
  let length = 0;
  while (length <= bytes) {
    const next = await iterator.next();
    if (next.done) break;
    read.push(next.value);
    length += next.value.length;
  }
  const head = Buffer.concat(read);
  const isWhole = length <= bytes;
  return {
    head,
    isWhole,
    chunks: replay(head, isWhole ? undefined : iterator),
    close: async () => iterator.return?.(),
  };
}

const isContinuation = (byte: number | undefined): boolean => byte !== undefined && (byte & 0xc0) === 0x80;

/** The start of the UTF-8 character that the byte at `at` is part of. */
export function characterStart(bytes: Uint8Array, at: number): number {
  let start = Math.min(at, bytes.length);
  while (start > 0 && at - start < 3 && isContinuation(bytes[start])) start--;
  return start;
}
