import type { Provenance } from '@keelson/contracts';
import type { Message } from '../conversation/message.ts';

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

export function passagesOf(message: Message, isTainted: boolean): Passage[] {
  const { turn } = message;
  if (message.role === 'tool') {
    // What it has reread is there already.
    const results = message.results.filter(({ name }) => name !== 'read_history');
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

/** The passages that have the most of the words, and the earliest of those first, each cut to where one stands. */
export function search(passages: readonly Passage[], query: string): Passage[] {
  const words = [...new Set(query.toLowerCase().split(/\s+/).filter(Boolean))];
  const hits = passages.flatMap((passage) => {
    const lower = passage.text.toLowerCase();
    const places = words.map((word) => lower.indexOf(word)).filter((place) => place >= 0);
    const [first] = places;
    return first === undefined ? [] : { passage, from: Math.max(0, first - AROUND_HIT), score: places.length };
  });
  return hits
    .toSorted((one, other) => other.score - one.score)
    .slice(0, MOST_HITS)
    .map(({ passage, from }) => ({
      ...passage,
      heading: `${passage.heading}, offset ${from}`,
      text: passage.text.slice(from, from + 3 * AROUND_HIT),
    }));
}
