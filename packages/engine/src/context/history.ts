import type { Provenance } from '@keelson/contracts';
import type { Message } from '../conversation/message.ts';
import { sliceText } from './slice.ts';

/** One addressable piece of a run's history. */
export interface Passage {
  turn: number;
  callId?: string;
  heading: string;
  text: string;
  provenance: Provenance | undefined;
}

const MOST_HITS = 10;
const AROUND_HIT = 120;

export function passagesOf(message: Message, isTainted: boolean, wantedCall?: string): Passage[] {
  const { turn } = message;
  if (message.role === 'tool') {
    // What it has reread is there already, but a stub or a cut may point to it.
    const results = message.results.filter(({ name, callId }) => name !== 'read_history' || callId === wantedCall);
    return results.map(({ callId, at, name, text, provenance }) => {
      const heading = `turn ${turn}, call ${callId} to ${name.slice(0, 64)}, ${new Date(at).toISOString()}`;
      return { turn, callId, heading, text, provenance };
    });
  }
  const lines = message.parts.flatMap((part) => {
    if (part.type === 'call') return part.name === 'read_history' ? [] : `${part.name} ${part.arguments}`;
    return part.type === 'text' ? part.text : [];
  });
  const provenance = message.role === 'user' ? message.provenance : { source: 'agent' as const, trusted: !isTainted };
  const heading = `turn ${turn}, ${message.role === 'user' ? provenance.source : 'you'}`;
  return lines.length > 0 ? [{ turn, heading, text: lines.join('\n'), provenance }] : [];
}

/** The passages that have the most of the words, and the earliest of those first, each cut to its rarest one. */
export function search(passages: readonly Passage[], query: string): Passage[] {
  const texts = passages.map(({ text }) => text.toLowerCase());
  const words = [...new Set(query.toLowerCase().split(/\s+/).filter(Boolean))]
    .map((word) => {
      const places = texts.map((text) => text.indexOf(word));
      return { places, count: places.filter((place) => place >= 0).length };
    })
    .toSorted((one, other) => one.count - other.count);
  const hits = passages.flatMap((passage, index) => {
    const places = words.map((word) => word.places[index] ?? -1).filter((place) => place >= 0);
    const [first] = places;
    return first === undefined ? [] : { passage, from: Math.max(0, first - AROUND_HIT), score: places.length };
  });
  return hits
    .toSorted((one, other) => other.score - one.score)
    .slice(0, MOST_HITS)
    .map(({ passage, from }) => ({
      ...passage,
      heading: `${passage.heading}, offset ${from}`,
      text: sliceText(passage.text, from, from + 3 * AROUND_HIT),
    }));
}
