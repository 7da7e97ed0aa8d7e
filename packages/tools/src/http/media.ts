import { TextDecoder } from 'node:util';

const BINARY_TYPE = /^\s*(image\/(?!svg)|audio\/|video\/|font\/|application\/(pdf|zip|gzip)\b)/i;
const TEXT_TYPE = /^\s*text\/|[/+-](json|ndjson|xml|yaml|javascript)\s*(;|$)|charset=/i;
const UNREADABLE = /[^\P{Cc}\s]|\ufffd/gu;
const SAMPLE_LENGTH = 1024;

export function decoderFor(contentType: string): TextDecoder {
  try {
    return new TextDecoder(/;\s*charset="?([^";\s]+)/i.exec(contentType)?.[1]);
  } catch {
    return new TextDecoder();
  }
}

/** Servers mislabel in both directions, so the content has a say too. Declared text gets the benefit of the doubt. */
export function isBinary(contentType: string, decoded: string): boolean {
  if (BINARY_TYPE.test(contentType)) return true;
  const sample = decoded.slice(0, SAMPLE_LENGTH);
  const tolerated = TEXT_TYPE.test(contentType) ? Math.max(8, sample.length / 4) : sample.length / 20;
  return (sample.match(UNREADABLE)?.length ?? 0) > tolerated;
}
