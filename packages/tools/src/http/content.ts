import { readCapped, redact, type EgressResponse } from '@keelson/egress';
import { decoderFor, isBinary } from './media.ts';

/** A body as a model may read it: text, bounded, and free of secrets. */
export interface Content {
  text: string;
  omittedBytes?: number;
}

/** An escape takes up to six characters for a byte, and a character two bytes in UTF-16. */
const MOST_GROWTH_BY_ENCODING = 12;
const LONGEST_HEADER_SHOWN = 200;

function headerOf({ headers }: EgressResponse, name: string): string {
  const value = headers[name] ?? '';
  return typeof value === 'string' ? value : (value[0] ?? '');
}

export const showHeader = (response: EgressResponse, name: string, hidden: string[]): string =>
  redact(headerOf(response, name), hidden, LONGEST_HEADER_SHOWN);

/** Decoding and redacting can both make a text longer than the bytes that it came from. */
function fit(text: string, omittedBytes: number, maxBytes: number): Content {
  const size = Buffer.byteLength(text);
  if (size <= maxBytes) return omittedBytes > 0 ? { text, omittedBytes } : { text };
  const { read, written } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes));
  return { text: text.slice(0, read), omittedBytes: omittedBytes + size - written };
}

function describeBinary(response: EgressResponse, size: string, hidden: string[]): string {
  const type = showHeader(response, 'content-type', hidden) || 'no content type';
  const facts = [type, showHeader(response, 'content-encoding', hidden), `${size} bytes`].filter(Boolean);
  return `The tool returned binary content (${facts.join(', ')}), which cannot be shown as text.`;
}

/** Rejects if the body breaks off. */
export async function readContent(response: EgressResponse, maxBytes: number, hidden: string[]): Promise<Content> {
  // Reading on past the cap is what lets a secret that lies across it be recognised.
  const longestSecret = hidden.reduce((longest, secret) => Math.max(longest, Buffer.byteLength(secret)), 0);
  const { bytes, cut } = await readCapped(response.body, maxBytes + longestSecret * MOST_GROWTH_BY_ENCODING);
  if (bytes.length === 0) return { text: '' };
  const declaredSize = Number(/^\d{1,15}$/.exec(headerOf(response, 'content-length'))?.[0] ?? 0);
  const size = cut ? Math.max(declaredSize, bytes.length + 1) : bytes.length;

  const contentType = headerOf(response, 'content-type');
  const decoder = decoderFor(contentType);
  // A streaming decoder holds back a character that the cap splits.
  const head = decoder.decode(bytes.subarray(0, maxBytes), { stream: true });
  const decoded = head + decoder.decode(bytes.subarray(maxBytes));
  if (isBinary(contentType, head || decoded)) {
    return { text: describeBinary(response, cut && !declaredSize ? `at least ${size}` : `${size}`, hidden) };
  }
  if (size <= maxBytes) return fit(redact(decoded, hidden), 0, maxBytes);
  const shownBytes = decoder.encoding === 'utf-8' ? Math.min(maxBytes, Buffer.byteLength(head)) : maxBytes;
  return fit(redact(decoded, hidden, head.length), size - shownBytes, maxBytes);
}
