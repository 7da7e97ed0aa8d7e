import { isDeepStrictEqual } from 'node:util';
import type { Draft } from '../draft.ts';
import { withRuledOut } from '../records/ruled-out.ts';
import type { RunState } from '../state.ts';
import { findLast } from '../trail.ts';
import { declareUnknown } from '../waits/unknown-outcomes.ts';
import { attemptsOf, hadNoEffect, mayHaveHappened, type Call, type CallEnd } from './call.ts';

/** How far back a turn looks, so that its work does not grow with the run's age. */
export const RECENT_CALLS = 300;

export const REPEATS_TO_WARN = 3;
export const REPEATS_TO_STOP = 5;

/** Only earlier turns count: equal calls side by side were proposed before the model saw any of their results. */
function repeatsOf({ calls, context }: RunState, call: Call, { outcome, result }: CallEnd): number | undefined {
  if (call.serves ?? call.forced) return undefined;
  const isSame = (other: Call): boolean =>
    other.end?.result === result &&
    other.end.outcome === outcome &&
    other.name === call.name &&
    isDeepStrictEqual(other.only, call.only) &&
    (call.args ? isDeepStrictEqual(other.args, call.args) : other.arguments === call.arguments);
  const earlier = findLast(calls.past, (other) => other.invocation !== call.invocation || isSame(other), RECENT_CALLS);
  // To reread what a compaction has taken away again is what its stub asks for.
  if (call.name === 'read_history' && earlier && earlier.endAt <= context.compactedAt) return undefined;
  return earlier?.invocation === call.invocation ? (earlier.end?.repeats ?? 1) + 1 : undefined;
}

export function finishCall(draft: Draft, call: Call, end: CallEnd): void {
  const givenBack = hadNoEffect(end) ? call.tallies : undefined;
  const refund = end.reused || attemptsOf(call) === 0 ? call.charge : undefined;
  draft.add('tool.finished', {
    callId: call.id,
    ...end,
    note: withRuledOut(draft.state, call, end.note),
    givenBack,
    refund,
    repeats: repeatsOf(draft.state, call, end),
  });
}

/** Ends a call as not done, unless an earlier send of it may have had its effect all the same. */
export function turnAway(draft: Draft, call: Call, end: CallEnd): void {
  if (call.uncertain && mayHaveHappened(call)) {
    declareUnknown(draft, call, `An earlier attempt may have arrived. The last one: ${end.result}`);
  } else finishCall(draft, call, end);
}
