import { fork } from 'node:child_process';
import { extname } from 'node:path/posix';
import { CAPS, Problem } from '@keelson/contracts';
import type { Answer } from './conversion-process.ts';
import type { Conversion } from './convert.ts';
import { decodeUpload } from './decode.ts';

export interface DocumentUpload {
  path: string;
  mediaType: string;
  chunks: AsyncIterable<Uint8Array>;
}

const LONGEST_SECONDS = 60;
const MOST_MEGABYTES = 1024;
const MOST_PROCESSES = 4;

/** Whatever else has text in it, such as Markdown or CSV, is kept as it is. */
const FORMATS: [format: Conversion['format'], extension: RegExp, mediaType: RegExp][] = [
  ['pdf', /^\.pdf$/i, /^application\/pdf/i],
  ['docx', /^\.docx$/i, /wordprocessingml\.document/i],
  ['html', /^\.x?html?$/i, /^(text\/html|application\/xhtml)/i],
  ['json', /^\.json$/i, /^application\/json\b/i],
];

/** Clients label bytes carelessly, so the media type counts only for a path without an extension. */
function formatOf({ path, mediaType }: DocumentUpload): Conversion['format'] | undefined {
  const extension = /^\.[a-z]+$/i.exec(extname(path))?.[0];
  return FORMATS.find(([, names, types]) => (extension ? names.test(extension) : types.test(mediaType)))?.[0];
}

async function gather(chunks: DocumentUpload['chunks'], mostBytes: number): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > mostBytes) throw new Problem('too_large', `An uploaded document may have at most ${mostBytes} bytes`);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

let processes = 0;

/** In a process of its own: a small file can inflate to gigabytes of buffers, which no limit of a thread counts. */
async function convertApart(conversion: Conversion, hangUp: AbortSignal): Promise<string> {
  if (processes === MOST_PROCESSES)
    throw new Problem('unavailable', 'Other documents are being read; try again in a moment');
  const child = fork(new URL('conversion-process.js', import.meta.url), [String(MOST_MEGABYTES)], {
    env: {},
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    killSignal: 'SIGKILL',
    timeout: LONGEST_SECONDS * 1000,
    signal: hangUp,
  });
  processes++;
  const answer = await new Promise<Answer | undefined>((resolve) => {
    child.once('message', (message) => resolve(message as Answer));
    child.on('error', () => resolve(undefined)).once('exit', () => resolve(undefined));
    child.send(conversion);
  });
  processes--;
  child.kill('SIGKILL');
  if (typeof answer === 'string') return answer;
  if (answer) throw new Problem(answer.code, answer.message);
  throw new Problem('too_large', `Reading a document may take ${LONGEST_SECONDS} s and ${MOST_MEGABYTES} MB. Split it`);
}

export async function extractText(upload: DocumentUpload, hangUp: AbortSignal): Promise<string> {
  const { mediaType, chunks } = upload;
  if (/^multipart\//i.test(mediaType)) {
    throw new Problem('unsupported_media_type', "Send the file's own bytes as the body, not a form");
  }
  const bytes = await gather(chunks, CAPS.requestBodyBytes);
  const format = formatOf(upload);
  const text = await (format ? convertApart({ format, bytes, mediaType }, hangUp) : decodeUpload(bytes, mediaType));
  if (text.trim() !== '') return text;
  const advice = format === 'pdf' ? '. If it is a scan, run it through OCR first' : '';
  throw new Problem('invalid_request', `The document has no text${advice}`);
}
