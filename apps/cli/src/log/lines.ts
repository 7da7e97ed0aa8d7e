import { TextDecoder } from 'node:util';

/** Windows PowerShell writes UTF-16 when output is redirected. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Not `readline`, which also ends a line at U+2028, as JSON does not. A CR LF gives no line of its own. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let open = '';
  let afterReturn = false;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const [first = '', ...rest] = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    open += first;
    for (const next of rest) {
      yield open;
      open = next;
    }
  }
  if (open) yield open;
}
