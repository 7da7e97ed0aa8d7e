import { succeeded, type Call } from '../calls/call.ts';
import { RECENT_CALLS } from '../calls/finish.ts';
import type { Definition } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { lastItems } from '../trail.ts';
import { iso } from '../waits/view.ts';

const LEAST_PAUSE_MS = 60_000;
const DEFAULT_FRESH_SECONDS = 300;
const MOST_LISTED = 10;

const UNITS = [
  ['days', 86_400_000],
  ['hours', 3_600_000],
  ['minutes', 60_000],
] as const;

function inWords(ms: number): string {
  const [unit, unitMs] = UNITS.find(([, length]) => ms >= 2 * length) ?? ['seconds', 1000];
  return `${Math.floor(ms / unitMs)} ${unit}`;
}

function isStale({ tool, version, effect, end, endAt }: Call, definition: Definition, now: number): boolean {
  if (effect !== 'read' || version === undefined || !succeeded(end)) return false;
  const readAt = endAt - (end?.reused?.from === 'cache' ? end.reused.ageMs : 0);
  return now - readAt > (definition.toolNamed(tool)?.resource?.freshSeconds ?? DEFAULT_FRESH_SECONDS) * 1000;
}

/** A model has no clock, so after a wait it is told how long that was, and which of its reads have aged. */
export function noteTimePassed(draft: Draft, definition: Definition): void {
  const { state, now } = draft;
  const pauseMs = now - (state.context.heardAt ?? now);
  if (pauseMs < LEAST_PAUSE_MS) return;
  const calls = [...lastItems(state.calls.past, RECENT_CALLS), ...state.calls.current];
  const stale = new Map(calls.filter((call) => isStale(call, definition, now)).map((call) => [call.name, call.endAt]));
  const list = [...stale].slice(-MOST_LISTED).map(([name, at]) => `${name} up to ${iso(at)}`);
  const warning = list.length > 0 ? ` What you read with these may be out of date: ${list.join(', ')}.` : '';
  draft.add('context.noted', {
    about: 'time',
    text: `It is ${iso(now)}, ${inWords(pauseMs)} after your last turn.${warning}`,
  });
}
