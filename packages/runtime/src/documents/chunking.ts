export interface Chunk {
  firstLine: number;
  lastLine: number;
  /** The Markdown headings that it stands under. */
  heading: string;
  text: string;
}

const CHUNK_LENGTH = 1500;
/** A shorter chunk goes on past a heading, so that the number of chunks follows from a text's length. */
const LEAST_LENGTH = 200;
const HEADING_LENGTH = 120;

/** Cuts a long line, after a space where there is one in reach. */
function* piecesOf(line: string): Generator<string> {
  let start = 0;
  while (line.length - start > CHUNK_LENGTH) {
    const reach = line.slice(start, start + CHUNK_LENGTH).replace(/\p{Cs}$/u, '');
    const afterSpace = reach.lastIndexOf(' ') + 1;
    const piece = afterSpace > CHUNK_LENGTH / 2 ? reach.slice(0, afterSpace) : reach;
    yield piece;
    start += piece.length;
  }
  yield line.slice(start);
}

/** Each line, with the headings above it. A `#` in a block of code starts none. */
function* outlined(text: string): Generator<{ line: string; heading: string; isHeading: boolean }> {
  const titles: string[] = [];
  let heading = '';
  let isCode = false;
  for (const line of text.split('\n')) {
    if (/^(```|~~~)/.test(line)) isCode = !isCode;
    const level = isCode ? 0 : (/^#{1,6}(?= )/.exec(line)?.[0].length ?? 0);
    if (level > 0) {
      titles.length = level - 1;
      titles.push(line.slice(level, HEADING_LENGTH).trim().toWellFormed());
      heading = titles.filter(Boolean).join(' > ');
    }
    yield { line, heading, isHeading: level > 0 };
  }
}

export function chunksOf(text: string): Chunk[] {
  const chunks: Chunk[] = [];
  let number = 0;
  for (const { line, heading, isHeading } of outlined(text)) {
    number += 1;
    if (line.trim() === '') continue;
    for (const piece of piecesOf(line)) {
      const open = chunks.at(-1);
      const gap = number - (open?.lastLine ?? 0);
      const length = open?.text.length ?? Infinity;
      if (!open || length + gap + piece.length > CHUNK_LENGTH || (isHeading && length >= LEAST_LENGTH)) {
        chunks.push({ firstLine: number, lastLine: number, heading, text: piece });
      } else {
        open.text += '\n'.repeat(gap) + piece;
        open.lastLine = number;
      }
    }
  }
  return chunks;
}

/**
 * Only the words, so that PostgreSQL's parser takes nothing for a tag or a path, and its locale does not matter.
 * Chinese and Japanese have no spaces, so each of their characters counts as a word.
 */
export const wordsOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, ' $& ');
