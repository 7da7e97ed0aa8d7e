import { hash } from 'node:crypto';
import { EVENT_VERSION, linkText, parseJson, stringifyJson, type RunEvent } from '@keelson/contracts';

/** An event as the log holds it. */
export interface StoredEvent {
  seq: number;
  version: number;
  type: string;
  at: number;
  actor: string;
  /** The exact JSON text. */
  data: string;
  /** SHA-256, in hex, of this event and the hash before it. */
  hash: string;
  /** Of the hash, where the event ends an invocation. */
  signature?: string;
}

/** Where a run's log ends. */
export interface Head {
  seq: number;
  hash: string;
}

/** The chain starts from the run's id, so that no event can be moved to another run. */
export const emptyHead = (runId: string): Head => ({ seq: 0, hash: runId });

const link = (previous: string, event: StoredEvent): string => hash('sha256', linkText(previous, event));

export function chain(head: Head, events: readonly RunEvent[]): StoredEvent[] {
  let previous = head.hash;
  return events.map(({ seq, type, at, actor, data }) => {
    // The text is a tree of pieces. This changes no character, and joins it once for both the hash and the row.
    const text = stringifyJson(data).toWellFormed();
    const stored = { seq, version: EVENT_VERSION, type, at, actor, data: text, hash: '' };
    stored.hash = previous = link(previous, stored);
    return stored;
  });
}

/** The first event that was altered, or that follows a gap. */
export function findBreak(head: Head, events: readonly StoredEvent[]): StoredEvent | undefined {
  return events.find((event, index) => event.hash !== link((events[index - 1] ?? head).hash, event));
}

export function decode({ seq, type, at, actor, data }: StoredEvent): RunEvent {
  return { seq, type, at, actor, data: parseJson(data) } as RunEvent;
}
