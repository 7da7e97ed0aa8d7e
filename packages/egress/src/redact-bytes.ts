import { formsOf } from './secret-forms.ts';

/** Where a secret lies, from its first byte to the one after its last. */
type Span = [start: number, end: number];

interface Block {
  bytes: Buffer;
  /** In order, and with a gap between any two. The first starts below zero if it began in the block before. */
  spans: Span[];
}

const MARK = Buffer.from('[redacted]');

/** Among megabytes of arbitrary bytes, anything shorter turns up by chance. */
const SHORTEST_MASKED = 6;

const spellingsOf = (secrets: readonly string[]): Buffer[] =>
  [...new Set(secrets.flatMap(formsOf))].filter((form) => form !== '').map((form) => Buffer.from(form));

const longestOf = (forms: readonly Buffer[]): number => forms.reduce((most, { length }) => Math.max(most, length), 0);

/** How many bytes the longest spelling of any of the secrets has. */
export const reachOf = (secrets: readonly string[]): number => longestOf(spellingsOf(secrets));

/** The secrets that start before `end`, joined to each other and to `carried`. */
function findSpans(bytes: Buffer, end: number, forms: readonly Buffer[], carried: Span[]): Span[] {
  const found = [...carried];
  for (const form of forms) {
    for (let at = bytes.indexOf(form); at !== -1 && at < end; at = bytes.indexOf(form, at + form.length)) {
      found.push([at, at + form.length]);
    }
  }
  const spans: Span[] = [];
  for (const span of found.sort(([one], [other]) => one - other)) {
    const last = spans.at(-1);
    if (last && span[0] <= last[1]) last[1] = Math.max(last[1], span[1]);
    else spans.push(span);
  }
  return spans;
}

/** Holds back as many bytes as could be the start of a secret. If the stream fails, they are never given out. */
async function* scan(chunks: AsyncIterable<Uint8Array>, forms: readonly Buffer[]): AsyncGenerator<Block> {
  const reach = Math.max(0, longestOf(forms) - 1);
  let held = Buffer.alloc(0);
  let carried: Span[] = [];
  const release = (end: number): Block => {
    const block = { bytes: held.subarray(0, end), spans: findSpans(held, end, forms, carried) };
    carried = block.spans.filter((span) => span[1] >= end).map(([, stop]) => [-1, stop - end]);
    held = held.subarray(end);
    return block;
  };
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (held.length > reach) yield release(held.length - reach);
  }
  if (held.length > 0) yield release(held.length);
}

/** `redact` for a stream of UTF-8, wherever its chunks begin and end. */
export async function* redactBytes(
  chunks: AsyncIterable<Uint8Array>,
  secrets: readonly string[],
): AsyncGenerator<Buffer> {
  for await (const { bytes, spans } of scan(chunks, spellingsOf(secrets))) {
    const pieces: Buffer[] = [];
    let from = 0;
    for (const [start, end] of spans) {
      if (start >= 0) pieces.push(bytes.subarray(from, start), MARK);
      from = end;
    }
    yield spans.length === 0 ? bytes : Buffer.concat([...pieces, bytes.subarray(from)]);
  }
}

/** Overwrites each secret with asterisks, for content in which no byte may move. */
export async function* maskBytes(
  chunks: AsyncIterable<Uint8Array>,
  secrets: readonly string[],
): AsyncGenerator<Buffer> {
  const forms = spellingsOf(secrets).filter(({ length }) => length >= SHORTEST_MASKED);
  for await (const { bytes, spans } of scan(chunks, forms)) {
    for (const [start, end] of spans) bytes.fill('*', Math.max(0, start), Math.min(end, bytes.length));
    yield bytes;
  }
}
