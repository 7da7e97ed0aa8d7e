import { GIVE_UP } from '../built-ins/give-up.ts';
import type { Draft } from '../draft.ts';
import { endRun, failRun } from '../lifecycle/ending.ts';
import type { RunState } from '../state.ts';
import { findLast } from '../trail.ts';
import { isTurnedAway, type Call } from './call.ts';
import { REPEATS_TO_STOP } from './finish.ts';
import { allFinished } from './state.ts';

const FRUITLESS_TURNS_TO_STOP = 10;

const isDenied = (call: Call): boolean => call.end?.outcome === 'denied';

function lastDenial({ calls, lifecycle }: RunState): Call | undefined {
  const denial = calls.current.findLast(isDenied) ?? findLast(calls.past, isDenied);
  return denial?.invocation === lifecycle.invocation.number ? denial : undefined;
}

/** A run that is stuck because the gate said no is refused. One that is stuck by itself has failed. */
function stop(draft: Draft, code: 'gave_up' | 'no_progress', what: string, denial: Call | undefined): void {
  if (!denial?.end) return failRun(draft, { reason: what, cause: { code } });
  const { proposalId: callId, tool, end } = denial;
  endRun(draft, {
    status: 'refused',
    reason: `${what}. The call ${callId} to ${tool} was denied. ${end.result}`,
    cause: { code: 'denied', callId, tool, rule: end.rule },
  });
}

/** Looks at a turn whose calls have all ended. A message that is waiting may change things, so it comes first. */
export function stopIfStuck(draft: Draft): void {
  const { state } = draft;
  const { current, fruitlessTurns } = state.calls;
  if (current.length === 0 || current[0]?.forced || !allFinished(state.calls) || state.conversation.inbox.length > 0)
    return;

  const surrender = current.find((call) => call.name === GIVE_UP.offer.name && call.end?.outcome === 'ok');
  if (surrender) {
    const words = surrender.args?.reason;
    return stop(
      draft,
      'gave_up',
      `The agent gave up${typeof words === 'string' ? `: "${words}"` : ''}`,
      lastDenial(state),
    );
  }
  const repeated = current.find((call) => (call.end?.repeats ?? 1) >= REPEATS_TO_STOP);
  if (repeated) {
    const what = `No progress: the same call to ${repeated.tool} had the same result ${REPEATS_TO_STOP} times`;
    return stop(draft, 'no_progress', what, isDenied(repeated) ? repeated : undefined);
  }
  if (current.every(isTurnedAway) && fruitlessTurns + 1 >= FRUITLESS_TURNS_TO_STOP) {
    const what = `No progress: every call of ${FRUITLESS_TURNS_TO_STOP} turns in a row was denied or invalid`;
    stop(draft, 'no_progress', what, lastDenial(state));
  }
}
