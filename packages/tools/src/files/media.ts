import { MIMEType, TextDecoder } from 'node:util';

const BINARY_TYPE = /^\s*(image\/(?!svg)|audio\/|video\/|font\/|application\/(pdf|zip|gzip)\b)/i;
const TEXT_TYPE = /^\s*text\/|[/+-](json|ndjson|xml|yaml|javascript)\s*(;|$)|charset=/i;
const UNREADABLE = /[^\P{Cc}\s]|\ufffd/gu;
const SAMPLE_LENGTH = 1024;
const LONGEST_LABEL = 255;

export function decoderFor(mediaType: string): TextDecoder {
  try {
    return new TextDecoder(/;\s*charset="?([^";\s]+)/i.exec(mediaType)?.[1]);
  } catch {
    return new TextDecoder();
  }
}

export function decode(bytes: Uint8Array, mediaType: string): string {
  const decoder = decoderFor(mediaType);
  // Unless it streams, Node 20 reads windows-1252 as Latin-1. Streaming is slower, so UTF-8 does without.
  if (decoder.encoding === 'utf-8') return decoder.decode(bytes);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Servers mislabel in both directions, so the content has a say too. Declared text gets the benefit of the doubt. */
export function isBinary(mediaType: string, decoded: string): boolean {
  if (BINARY_TYPE.test(mediaType)) return true;
  const sample = decoded.slice(0, SAMPLE_LENGTH);
  const tolerated = TEXT_TYPE.test(mediaType) ? Math.max(8, sample.length / 4) : sample.length / 20;
  return (sample.match(UNREADABLE)?.length ?? 0) > tolerated;
}

/** Text that is UTF-8 already keeps its bytes, even those that are not valid. */
export async function* asUtf8(chunks: AsyncIterable<Uint8Array>, mediaType: string): AsyncGenerator<Uint8Array> {
  const decoder = decoderFor(mediaType);
  if (decoder.encoding === 'utf-8') return yield* chunks;
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

/** The type and its charset, in a form that is safe in any header. Other parameters are dropped. */
export function tidyMediaType(given: string, charset?: string): string {
  try {
    const { essence, params } = new MIMEType(given.slice(0, LONGEST_LABEL));
    const declared = /^[\w-]+$/.exec(params.get('charset') ?? '')?.[0];
    return declared ? `${essence}; charset=${charset ?? declared}` : essence;
  } catch {
    return 'application/octet-stream';
  }
}

/** One line without a folder, since a sender's name for a file ends up in headers and on disks. */
export function tidyFileName(given: string | undefined): string | undefined {
  const last = given?.split(/[/\\]/).at(-1)?.slice(-LONGEST_LABEL).toWellFormed();
  const name = last?.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim();
  return name && !/^\.+$/.test(name) ? name : undefined;
}
