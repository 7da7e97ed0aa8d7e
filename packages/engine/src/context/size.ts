import { CATEGORIES } from '@keelson/contracts';
import { isFromUser, type Message } from '../conversation/message.ts';

type Category = (typeof CATEGORIES)[number];

/** Characters, in the order of `CATEGORIES`. */
export type Mix = readonly number[];

export const NO_MIX: Mix = CATEGORIES.map(() => 0);

/** Tokens for a character, on the safe side for English and for JSON. */
export const USUAL_DENSITY = 1 / 3;

/** For roles, ids and punctuation. */
const FRAME_LENGTH = 40;
const FILE_LENGTH = 6000;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export function lengthOf(message: Message): number {
  let length = 0;
  if (message.role === 'tool') for (const { text } of message.results) length += FRAME_LENGTH + text.length;
  else {
    for (const part of message.parts)
      length +=
        FRAME_LENGTH +
        (part.type === 'file' ? FILE_LENGTH : part.type === 'call' ? part.arguments.length : part.text.length);
  }
  return length;
}

function categoryOf(message: Message): Category {
  if (message.role === 'tool') return message.forced ? 'forced' : 'results';
  return message.role === 'assistant' ? 'agent' : isFromUser(message) ? 'user' : 'notes';
}

export function withMessages(mix: Mix, messages: readonly Message[]): Mix {
  const lengths = [...mix];
  for (const message of messages) {
    const index = CATEGORIES.indexOf(categoryOf(message));
    lengths[index] = (lengths[index] ?? 0) + lengthOf(message);
  }
  return lengths;
}
