import { stringifyJson } from '../json.ts';
import type { CallResult, RunnerCall } from './tool.ts';

const textOf = ({ result = '' }: CallResult): string => (typeof result === 'string' ? result : stringifyJson(result));

export function cut(given: CallResult, maxBytes: number): CallResult {
  const { omittedBytes = 0 } = given;
  const text = textOf(given);
  // No character of a JavaScript string takes more than three bytes.
  if (text.length * 3 <= maxBytes) return { ...given, result: text };
  const { read, written } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes));
  return { ...given, result: text.slice(0, read), omittedBytes: omittedBytes + new Blob([text]).size - written };
}

export const withoutFiles = ({ attachments: _, ...result }: CallResult): CallResult => ({
  ...result,
  result: `${textOf(result)}\n(Its files were too large to keep.)`.trimStart(),
});

/** The server hides the end user's token of now, which may no longer be the one that came with the call. */
export function fit(given: CallResult, { credential, maxResultBytes }: RunnerCall): CallResult {
  const result = credential ? textOf(given).replaceAll(credential, '[redacted]') : given.result;
  const fileBytes = (given.attachments ?? []).reduce((sum, { base64 }) => sum + (base64.length * 3) / 4, 0);
  const fitted = cut({ ...given, result }, maxResultBytes);
  return fileBytes > maxResultBytes ? withoutFiles(fitted) : fitted;
}

/** A multiple of three, so that the pieces' base64 can be joined. */
const PIECE_BYTES = 3 * 4096;

export async function asAttachment(blob: Blob): Promise<CallResult> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  let base64 = '';
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    base64 += btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE_BYTES)));
  return { outcome: 'ok', attachments: [{ base64, mediaType: blob.type, name: (blob as Partial<File>).name }] };
}
