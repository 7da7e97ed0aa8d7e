import type { AssistantPart, Provenance, UserPart } from '@keelson/contracts';
import { OWN_WORDS, type Observation } from './observation.ts';

/** A message keeps its identity from request to request, so work on it can be cached. */
export type Message = { turn: number } & (
  | { role: 'user'; parts: readonly UserPart[]; provenance: Provenance }
  | { role: 'assistant'; origin: string; parts: readonly AssistantPart[] }
  | { role: 'tool'; results: readonly Observation[]; forced?: true }
);

export const textOf = (parts: readonly (AssistantPart | UserPart)[]): string =>
  parts.map((part) => (part.type === 'text' ? part.text : '')).join('');

export const inOwnWords = (text: string, turn: number): Message => ({
  turn,
  role: 'user',
  parts: [{ type: 'text', text }],
  provenance: OWN_WORDS,
});

export const isFromUser = (message: Message): boolean =>
  message.role === 'user' && message.provenance.source === 'user';
