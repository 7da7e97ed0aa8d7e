import { timeLeftMs } from '../spending/limits.ts';
import type { RunState } from '../state.ts';
import { isBusy } from '../turns/state.ts';
import { allFinished, type Call } from './state.ts';

/** The next call for the gate. One that the limit on calls could never let run is not put to a reviewer. */
export function nextProposal({ calls, spending, lifecycle }: RunState): Call | undefined {
  const call = calls.current.find(({ phase }) => phase === 'new');
  if (!call) return undefined;
  const promised = calls.current.filter(({ phase, sends }) => phase !== 'new' && phase !== 'finished' && sends === 0);
  return spending.invocation.toolCalls + promised.length < lifecycle.invocation.limits.toolCalls ? call : undefined;
}

/** Reads run side by side. Anything else waits until the writes proposed before it have ended. */
export function sendableCalls(state: RunState): Call[] {
  if (timeLeftMs(state) <= 0) return [];
  const { current } = state.calls;
  const firstWrite = current.find((call) => call.phase !== 'finished' && call.effect !== 'read');
  const hasRoom = state.spending.invocation.toolCalls < state.lifecycle.invocation.limits.toolCalls;
  return current.filter(
    (call) => call.phase === 'ready' && (call.effect === 'read' || call === firstWrite) && (hasRoom || call.sends > 0),
  );
}

/** Whether calls remain that only higher limits can move. */
export function isStalledByLimit(state: RunState): boolean {
  if (allFinished(state.calls) || isBusy(state) || state.waits.open.length > 0) return false;
  return !nextProposal(state) && sendableCalls(state).length === 0;
}
