import { stringifyJson } from '@keelson/sdk';

/** What moves the cursor, starts an escape sequence or reorders text. */
const ACTIVE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Also line breaks and all that is invisible, which could hide something from a reviewer. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** In JSON's own notation, so that escaped JSON keeps its value. */
const escape = (found: string): string =>
  found.replaceAll(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** For prose, which keeps its lines and the joiners that scripts and emoji need. */
export const plainText = (text: string): string => text.replaceAll('\r\n', '\n').replaceAll(ACTIVE, escape);

export const plainLine = (text: string): string => text.replaceAll('\n', '\\n').replaceAll(UNSEEN, escape);

export const jsonText = (value: unknown, indent?: number): string =>
  stringifyJson(value, indent).split('\n').map(plainLine).join('\n');
