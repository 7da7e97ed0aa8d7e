import { useState, type ReactNode } from 'react';
import { twMerge } from 'tailwind-merge';
import { formatCount } from './format.ts';
import { piecesOf, reveal } from './hidden-characters.ts';

const LONGEST_LINE = 500;

/** Never between the halves of a character. */
const startOf = (text: string, length: number): string =>
  text.slice(0, (text.codePointAt(length - 1) ?? 0) > 0xff_ff ? length + 1 : length);

const marked = (text: string): ReactNode =>
  piecesOf(text).map((piece, index) =>
    piece.hidden ? (
      <span key={index} dir="ltr" title="Characters that would be invisible" className="hidden-character">
        {piece.text}
      </span>
    ) : (
      piece.text
    ),
  );

interface TextProps {
  children: string;
  className?: string;
}

/** Text from a model, a tool or a user. What goes beyond `limit` characters is behind a button that says how much. */
export function Text({ children: text, limit = 5000, className }: TextProps & { limit?: number }): ReactNode {
  const [whole, setWhole] = useState(false);
  const start = startOf(text, limit);
  return (
    <>
      <bdi className={twMerge('wrap-anywhere whitespace-break-spaces', className)}>{marked(whole ? text : start)}</bdi>
      {start.length < text.length && (
        <button type="button" aria-expanded={whole} className="link ml-1 font-sans" onClick={() => setWhole(!whole)}>
          {whole ? 'Show less' : `… Show all ${formatCount(text.length)} characters`}
        </button>
      )}
    </>
  );
}

/** One line of such text that ends in an ellipsis, for lists. The whole text must be a click away. */
export function Line({ children: text, className }: TextProps): ReactNode {
  const start = startOf(text, LONGEST_LINE);
  const shown = start.length < text.length ? `${start}…` : text;
  return (
    <span title={reveal(shown)} className={twMerge('block min-w-0 truncate', className)}>
      {marked(shown)}
    </span>
  );
}
