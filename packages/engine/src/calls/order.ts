import { timeLeftMs } from '../spending/limits.ts';
import type { RunState } from '../state.ts';
import { isBusy } from '../turns/state.ts';
import type { Call } from './call.ts';
import { allFinished, findCall } from './state.ts';

/** The next call for the gate. One that the limit on calls could never let run is not put to a reviewer. */
export function nextProposal({ calls, spending, lifecycle }: RunState): Call | undefined {
  const call = calls.current.find(({ phase }) => phase === 'new');
  if (!call) return undefined;
  const promised = calls.current.filter(
    ({ phase, sends, serves }) => phase !== 'new' && phase !== 'finished' && sends === 0 && !serves,
  );
  return spending.invocation.toolCalls + promised.length < lifecycle.invocation.limits.toolCalls ? call : undefined;
}

/**
 * Reads run side by side. Anything else waits until the writes proposed before it have ended.
 * Follow-ups are outside the limits on calls and time, so that no limit keeps a run from learning what it did.
 */
export function sendableCalls(state: RunState): Call[] {
  const { current } = state.calls;
  const firstWrite = current.find((call) => call.phase !== 'finished' && call.effect !== 'read');
  const hasTime = timeLeftMs(state) > 0;
  const hasRoom = state.spending.invocation.toolCalls < state.lifecycle.invocation.limits.toolCalls;
  return current.filter(
    (call) =>
      call.phase === 'ready' &&
      (call.effect === 'read' || call === firstWrite) &&
      (call.serves ? !isOrphan(state, call) : hasTime && (hasRoom || call.sends > 0)),
  );
}

/** A follow-up whose answer no call waits for any more. */
function isOrphan(state: RunState, { serves, proposalId }: Call): boolean {
  if (!serves || serves.purpose === 'compensation') return false;
  return findCall(state, serves.callId)?.followUp?.id !== proposalId;
}

/** Whether a call has heard something that is yet to be weighed, or a follow-up is to be dropped. */
export function hasNews(state: RunState, call: Call): boolean {
  if (call.followUp?.heard) return true;
  if (call.phase === 'sending') return false;
  return call.callbacks.length > 0 || isOrphan(state, call);
}

/** Whether calls remain that only higher limits can move. */
export function isStalledByLimit(state: RunState): boolean {
  if (allFinished(state.calls) || isBusy(state) || state.waits.open.length > 0) return false;
  if (state.calls.current.some((call) => hasNews(state, call))) return false;
  return !nextProposal(state) && sendableCalls(state).length === 0;
}
