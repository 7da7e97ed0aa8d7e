import { Readable } from 'node:stream';
import { CAPS, type FileRef } from '@keelson/contracts';
import { maskBytes, redact, redactBytes } from '@keelson/egress';
import type { OutgoingCall } from '../transport.ts';
import { characterStart, gathered, peek, type Peeked } from './chunks.ts';
import type { FileStore } from './file-store.ts';
import { asUtf8, decode, isBinary, tidyFileName, tidyMediaType } from './media.ts';

/** A result as a model may read it: text that is bounded and free of secrets, and files by reference. */
export interface Content {
  text: string;
  omittedBytes?: number;
  files?: FileRef[];
}

export interface Source {
  body: string | Uint8Array | AsyncIterable<Uint8Array>;
  /** With its charset, if that is not UTF-8. Empty if the tool named none. */
  mediaType: string;
  name?: string;
  /** The size that the tool announced. */
  bytes?: number;
  /** Keep even a short text out of the context. */
  asFile?: boolean;
}

export interface Keeping {
  call: Pick<OutgoingCall, 'tenantId' | 'runId' | 'tool'>;
  /** The secrets that neither the text nor a file may show. */
  hidden: readonly string[];
  /** Without one, what cannot be shown is lost. */
  store?: FileStore;
}

const SNIFFED_BYTES = 4096;
const SCANNED_AT_ONCE = 65_536;

class TooLarge extends Error {}

/** Ends at the cap on a file, and throws if there is more. */
async function* capped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let room: number = CAPS.fileBytes;
  for await (const chunk of chunks) {
    yield chunk.subarray(0, room);
    room -= chunk.length;
    if (room < 0) throw new TooLarge();
  }
}

function labelOf(
  { name, mediaType }: Source,
  { hidden }: Keeping,
  charset?: string,
): Pick<FileRef, 'name' | 'mediaType'> {
  return {
    name: tidyFileName(name && redact(name, hidden)),
    mediaType: tidyMediaType(redact(mediaType, hidden), charset),
  };
}

/** Half of such a file is of no use, so it is kept whole or not at all. */
async function keepWhole(
  chunks: AsyncIterable<Uint8Array>,
  label: ReturnType<typeof labelOf>,
  source: Source,
  { call, store }: Keeping,
): Promise<Content> {
  const { mediaType } = label;
  if (!store) return { text: `(Binary content of type ${mediaType}, which cannot be shown as text.)` };
  const tooLarge = {
    text: `The tool returned a file (${mediaType}) of over ${CAPS.fileBytes} bytes, too large to keep.`,
  };
  if ((source.bytes ?? 0) > CAPS.fileBytes) return tooLarge;
  try {
    return { text: '', files: [await store.write(call, { ...label, chunks: capped(chunks) })] };
  } catch (error) {
    if (error instanceof TooLarge) return tooLarge;
    throw error;
  }
}

/** The beginning has arrived and is worth having, so neither a stream that fails nor a store that does is an error. */
function keepText({ chunks }: Peeked, source: Source, keeping: Keeping): Promise<FileRef | undefined> | undefined {
  let partial = false;
  async function* asFarAsItGoes(): AsyncGenerator<Uint8Array> {
    try {
      yield* capped(chunks);
    } catch {
      partial = true;
    }
  }
  const file = { ...labelOf(source, keeping, 'utf-8'), chunks: asFarAsItGoes(), isPartial: () => partial };
  return keeping.store?.write(keeping.call, file).catch(() => undefined);
}

/** A byte that is not valid takes three once it is decoded. */
function beginningOf(head: Buffer, maxBytes: number): { text: string; bytes: number } {
  for (let room = maxBytes; ; room = Math.floor(room / 3)) {
    const bytes = characterStart(head, room);
    const text = new TextDecoder().decode(head.subarray(0, bytes));
    if (Buffer.byteLength(text) <= maxBytes) return { text, bytes };
  }
}

async function longText(chunks: AsyncIterable<Uint8Array>, source: Source, keeping: Keeping): Promise<Content> {
  const { maxResultBytes } = keeping.call.tool;
  const peeked = await peek(chunks, maxResultBytes);
  const shown = beginningOf(peeked.head, maxResultBytes);
  if (peeked.isWhole && shown.bytes === peeked.head.length) return { text: shown.text };
  const file = await keepText(peeked, source, keeping);
  const size = file && !file.partial ? file.bytes : Math.max(source.bytes ?? 0, file?.bytes ?? peeked.head.length);
  return { text: shown.text, omittedBytes: size - shown.bytes, files: file && [file] };
}

function contentOfPeeked(
  { head, isWhole, chunks }: Peeked,
  source: Source,
  keeping: Keeping,
): Promise<Content> | Content {
  if (head.length === 0) return { text: '' };
  const { mediaType, asFile } = source;
  const { hidden, call, store } = keeping;
  const decoded = decode(isWhole ? head : head.subarray(0, SNIFFED_BYTES), mediaType);
  if (isBinary(mediaType, decoded)) {
    return keepWhole(maskBytes(gathered(chunks, SCANNED_AT_ONCE), hidden), labelOf(source, keeping), source, keeping);
  }
  const isFile = asFile && store;
  if (isWhole && !isFile) {
    const text = redact(decoded, hidden);
    if (Buffer.byteLength(text) <= call.tool.maxResultBytes) return { text };
  }
  const clean = redactBytes(gathered(asUtf8(chunks, mediaType), SCANNED_AT_ONCE), hidden);
  return isFile
    ? keepWhole(clean, labelOf(source, keeping, 'utf-8'), source, keeping)
    : longText(clean, source, keeping);
}

/**
 * Turns what a tool returned into the content of a delivery, in bounded memory. A short text is shown. Of a long one
 * the beginning is shown, and the whole becomes the first file. Binary content becomes a file and no text.
 * Rejects if the body breaks off before anything of use has arrived, or if a file that has no text cannot be stored.
 */
export async function contentOf(source: Source, keeping: Keeping): Promise<Content> {
  const { body } = source;
  const isText = typeof body === 'string';
  const chunks = isText || body instanceof Uint8Array ? Readable.from([Buffer.from(body)]) : body;
  const mediaType = isText ? tidyMediaType(source.mediaType || 'text/plain', 'utf-8') : source.mediaType;
  const peeked = await peek(chunks, keeping.call.tool.maxResultBytes);
  try {
    return await contentOfPeeked(peeked, { ...source, mediaType }, keeping);
  } finally {
    await peeked.close();
  }
}
