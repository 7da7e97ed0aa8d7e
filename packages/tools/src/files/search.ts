import { characterStart } from './chunks.ts';

export interface Match {
  offset: number;
  /** The match with what is around it on its line. */
  excerpt: string;
}

const CONTEXT_BYTES = 120;
const LINE_FEED = 0x0a;

/** Only A to Z are folded, since any other change of case could move the offsets. */
function folded(bytes: Buffer): Buffer {
  const copy = Buffer.from(bytes);
  for (let at = 0; at < copy.length; at++) {
    const byte = copy[at] as number;
    if (byte >= 0x41 && byte <= 0x5a) copy[at] = byte | 0x20;
  }
  return copy;
}

function excerptOf(bytes: Buffer, start: number, end: number): string {
  const before = bytes.subarray(characterStart(bytes, Math.max(0, start - CONTEXT_BYTES)), start);
  const after = bytes.subarray(end, characterStart(bytes, end + CONTEXT_BYTES));
  const lineEnd = after.includes(LINE_FEED) ? after.indexOf(LINE_FEED) : after.length;
  const from = start - before.length + before.lastIndexOf(LINE_FEED) + 1;
  return bytes.toString('utf8', from, end + lineEnd).trim();
}

/** Each place where a stream of UTF-8 has the text, in bytes from its start. The text is no pattern. */
export async function* search(chunks: AsyncIterable<Uint8Array>, text: string): AsyncGenerator<Match> {
  const needle = folded(Buffer.from(text));
  const margin = CONTEXT_BYTES + 4;
  let window = Buffer.alloc(0);
  let dropped = 0;
  let from = 0;
  function* matchesBefore(end: number): Generator<Match> {
    const haystack = folded(window);
    for (let at = haystack.indexOf(needle, from); at !== -1 && at < end; at = haystack.indexOf(needle, from)) {
      from = at + needle.length;
      yield { offset: dropped + at, excerpt: excerptOf(window, at, from) };
    }
    from = Math.max(from, end);
  }
  for await (const chunk of chunks) {
    const spent = Math.max(0, from - margin);
    window = Buffer.concat([window.subarray(spent), chunk]);
    dropped += spent;
    from -= spent;
    yield* matchesBefore(window.length - needle.length - margin);
  }
  yield* matchesBefore(window.length);
}
