import type { RunEvent } from '@keelson/sdk';
import type { Tone } from '@/kit/badge.tsx';
import { formatWord } from '@/kit/format.ts';

export interface Span {
  /** For links. It stays the same as the log grows. */
  id: string;
  kind: 'message' | 'turn' | 'model' | 'call' | 'send' | 'wait' | 'note';
  label: string;
  parent?: Span;
  children: Span[];
  depth: number;
  events: RunEvent[];
  first: RunEvent;
  /** The latest event of this span or of one inside it. */
  last: RunEvent;
  open: boolean;
  status?: { word: string; tone: Tone; error: boolean };
  tokens: number;
  costNanos: number;
}

const HARMLESS: Record<string, Tone> = {
  ok: 'ok',
  empty: 'ok',
  completed: 'ok',
  approved: 'ok',
  answered: 'ok',
  happened: 'ok',
  lifted: 'ok',
  accepted: 'accent',
  pending: 'warn',
  untrusted: 'warn',
  split: 'neutral',
  cancelled: 'neutral',
  withdrawn: 'neutral',
  send_again: 'neutral',
  did_not_happen: 'neutral',
};

/** Whatever is not known to be harmless counts as an error. */
export const statusOf = (word: string): NonNullable<Span['status']> => ({
  word: word === 'ok' ? 'OK' : formatWord(word),
  tone: HARMLESS[word] ?? (word === 'exhausted' || word === 'unknown' ? 'warn' : 'danger'),
  error: !(word in HARMLESS),
});

export function add(span: Span | undefined, event: RunEvent, tokens = 0, costNanos = 0): void {
  if (span?.events.at(-1) !== event) span?.events.push(event);
  for (let outer = span; outer; outer = outer.parent) {
    outer.last = event;
    outer.tokens += tokens;
    outer.costNanos += costNanos;
  }
}

export function close(span: Span | undefined, event: RunEvent, word?: string): void {
  if (!span) return;
  add(span, event);
  span.open = false;
  if (word) span.status = statusOf(word);
}

export const isOpen = (span: Span): boolean => span.open || span.children.some(isOpen);

export const hasError = (span: Span): boolean => span.status?.error || span.children.some(hasError);

export const durationMs = ({ first, last }: Span): number => Date.parse(last.at) - Date.parse(first.at);
