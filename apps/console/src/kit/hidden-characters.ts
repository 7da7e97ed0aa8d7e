const HIDDEN = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\uFFFC]`;

const PLAIN_SPACE = String.raw`[ \t\n]|\r\n`;
const STYLE_OF_EMOJI = String.raw`(?<=\p{Extended_Pictographic})\uFE0F|\uFE0F\u20E3`;
const JOINT_OF_EMOJI = String.raw`(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D\p{Extended_Pictographic}`;

/** One character that shows as nothing, passes for a space, or changes the direction of its neighbours. */
export const HIDDEN_CHARACTER = new RegExp(
  `(?=${HIDDEN})(?!${PLAIN_SPACE}|${STYLE_OF_EMOJI}|${JOINT_OF_EMOJI})[^]`,
  'gu',
);

const HIDDEN_RUN = new RegExp(`((?:${HIDDEN_CHARACTER.source}){1,100})`, 'u');

export const nameOfCode = (code: number): string => `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;

export interface Piece {
  /** For hidden characters, their code points. */
  text: string;
  hidden: boolean;
}

export function piecesOf(text: string): Piece[] {
  return text.split(HIDDEN_RUN).flatMap((piece, index): Piece[] => {
    if (index % 2 === 0) return piece ? [{ text: piece, hidden: false }] : [];
    return [
      { text: Array.from(piece, (character) => nameOfCode(character.codePointAt(0) ?? 0)).join(' '), hidden: true },
    ];
  });
}

/** For places that take only a string, such as a title or an `<option>`. */
export const reveal = (text: string): string =>
  piecesOf(text)
    .map((piece) => (piece.hidden ? `⟨${piece.text}⟩` : piece.text))
    .join('');
