import type { CallOutcome, EffectState, RunView } from '@keelson/contracts';
import type { RunState } from '../state.ts';
import { byProposal, isWrite, succeeded, type Call } from './call.ts';
import { itemsOfCall } from './split.ts';
import { allCalls } from './state.ts';

type Effect = RunView['effects'][number];

const STATE_AFTER: Record<CallOutcome, EffectState> = {
  ok: 'completed',
  empty: 'completed',
  error: 'failed',
  timeout: 'unknown',
  unknown: 'unknown',
  denied: 'denied',
  invalid: 'invalid',
  cancelled: 'not_started',
};

const UNSETTLED: readonly EffectState[] = ['unknown', 'submitted', 'proposed', 'approved', 'accepted'];

/** A batch that was split is shown in the state of the part that most needs attention. */
const MOST_TELLING: readonly EffectState[] = [...UNSETTLED, 'failed', 'completed', 'compensated', 'denied', 'invalid'];

function ownState({ end, phase, uncertain, claimed, answer }: Call): EffectState {
  if (end?.via !== undefined) return 'failed';
  if (end) return end.accepted ? 'accepted' : STATE_AFTER[end.outcome];
  if (phase === 'sending') return 'submitted';
  if (uncertain) return 'unknown';
  if (answer) return 'accepted';
  if (claimed) return 'submitted';
  return phase === 'held' ? 'proposed' : 'approved';
}

/** The calls whose compensation is known to have been carried out. */
export function compensatedIn(calls: readonly Call[]): Set<string> {
  const done = calls.filter(
    ({ serves, end }) => serves?.purpose === 'compensation' && succeeded(end) && !end?.accepted,
  );
  return new Set(done.flatMap(({ serves }) => serves?.callId ?? []));
}

function effectOf(parts: readonly [Call, ...Call[]], compensated: ReadonlySet<string>): Effect {
  const [{ proposalId: callId, tool, each, serves }] = parts;
  const states = parts.map((part) => (compensated.has(part.id) ? 'compensated' : ownState(part)));
  const itemsIn = (...wanted: EffectState[]): number =>
    parts.reduce(
      (sum, part, index) => sum + (wanted.includes(states[index] ?? 'invalid') ? itemsOfCall(part).length : 0),
      0,
    );
  return {
    callId,
    tool,
    state: MOST_TELLING.find((candidate) => states.includes(candidate)) ?? 'not_started',
    ...(each !== undefined && {
      items: {
        completed: itemsIn('completed'),
        failed: itemsIn('failed'),
        denied: itemsIn('denied'),
        compensated: itemsIn('compensated') || undefined,
        unsettled: itemsIn(...UNSETTLED) || undefined,
      },
    }),
    ...(parts.some(({ end }) => end?.accepted) && { unconfirmed: true }),
    ...(parts.some(({ end }) => end?.reused) && { duplicate: true }),
    ...(serves && { serves }),
  };
}

/** What became of each call that could change the world: the model's, and then Keelson's own. */
export function effectsOf({ calls }: RunState): Effect[] {
  const writes = allCalls(calls).filter(isWrite);
  const compensated = compensatedIn(writes);
  const ordered = [...writes.filter(({ serves }) => !serves), ...writes.filter(({ serves }) => serves)];
  return byProposal(ordered).map((parts) => effectOf(parts, compensated));
}

/** `void` means that the call had no effect, or that its effect was undone. */
export type Fate = { state: 'open' | 'unknown' | 'void' } | { state: 'done'; end: NonNullable<Call['end']> };

/** What became of one send, for whoever proposes the same action again. It follows parts and fallbacks. */
export function fateOf({ calls }: RunState, callId: string): Fate {
  const all = allCalls(calls);
  const compensated = compensatedIn(all);
  const parts = all.filter(
    ({ id }) => id === callId || (id.startsWith(callId) && /^(p\d+|-fallback\d+)+$/.test(id.slice(callId.length))),
  );
  if (parts.some((part) => ownState(part) === 'unknown')) return { state: 'unknown' };
  if (parts.some(({ end }) => !end)) return { state: 'open' };
  const stands = ({ id, end }: Call): boolean => succeeded(end) && end?.via === undefined && !compensated.has(id);
  const end = parts.find((part) => stands(part) && (!part.end?.reused || part.serves?.purpose === 'fallback'))?.end;
  if (!end) return { state: 'void' };
  // One end cannot speak for a batch of which some items failed or were undone, so it confirms none of them.
  const isWhole = parts.every(
    (part) => part.serves?.purpose === 'fallback' || (succeeded(part.end) && !compensated.has(part.id)),
  );
  return { state: 'done', end: isWhole ? end : { ...end, accepted: true } };
}

export function progressOf({ calls, lifecycle }: RunState): NonNullable<RunView['progress']> {
  const own = allCalls(calls).filter((call) => call.invocation === lifecycle.invocation.number && !call.serves);
  return {
    done: own.flatMap(({ id, tool, end }) => (end ? { callId: id, tool, outcome: end.outcome } : [])),
    remaining: own.flatMap((call) => (call.end ? [] : { callId: call.id, tool: call.tool, arguments: call.arguments })),
  };
}
