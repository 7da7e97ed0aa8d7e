import type { Cause } from '@keelson/contracts';
import { finishCall } from '../calls/finish.ts';
import { mayHaveHappened, type Call, type CallEnd } from '../calls/call.ts';
import type { Definition } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { standingEffects } from '../effects/compensation.ts';
import { estimateOf } from '../spending/charges.ts';
import { isBusy } from '../turns/state.ts';
import { closeWait } from '../waits/close.ts';
import { outlastsRun } from '../waits/state.ts';
import type { World } from '../world.ts';
import type { Ending } from './state.ts';

export interface Stop {
  reason: string;
  cause: Cause;
}

/** An invocation that was to leave nothing half done first undoes its effects, unless the platform itself is at fault. */
export function endRun(draft: Draft, ending: Ending): void {
  const { invocation, unwinding } = draft.state.lifecycle;
  const hasFailed = ending.status === 'failed' || ending.status === 'refused';
  const isSound = ending.cause?.code !== 'internal' && ending.cause?.code !== 'quarantined';
  const effects = invocation.compensates && hasFailed && isSound && !unwinding ? standingEffects(draft.state) : [];
  const callIds = effects.filter((call) => call.invocation === invocation.number).map(({ id }) => id);
  if (callIds.length > 0) draft.add('compensation.requested', { callIds, ending });
  else draft.add('run.finished', ending);
}

function endOfStopped(call: Call): CallEnd {
  if (!mayHaveHappened(call)) {
    return {
      outcome: 'cancelled',
      result: `The run was stopped before this call ${call.sends > 0 ? 'ended' : 'started'}.`,
    };
  }
  if (call.answer && !call.uncertain)
    return { outcome: 'ok', result: 'The run was stopped meanwhile.', accepted: true };
  return { outcome: 'unknown', result: 'The run was stopped after this call was sent; it may have taken effect.' };
}

/** Ends the run so that no wait stays open, no hold is kept and every call has a result. */
function windUp(draft: Draft, ending: Ending): void {
  const { waits, calls, turn } = draft.state;
  for (const wait of waits.open) closeWait(draft, wait, 'withdrawn');
  for (const call of calls.current) if (!call.end) finishCall(draft, call, endOfStopped(call));
  if (turn.attempt)
    draft.add('model.failed', { code: 'lost', message: 'The run was stopped', ...estimateOf(turn.attempt) });
  endRun(draft, ending);
}

/** A cancel ends the run once what was in flight has come back, so that real results are kept. */
export function honourCancel(draft: Draft): void {
  const { cancel, outcome } = draft.state.lifecycle;
  if (!cancel || outcome || isBusy(draft.state)) return;
  const reason = `Cancelled by ${cancel.by.name}${cancel.reason ? `: ${cancel.reason}` : ''}`;
  windUp(draft, { status: 'cancelled', reason, cause: { code: 'cancelled' } });
}

/** Needs nothing but the log, so it also ends a run whose definition or rules are what is broken. */
export function failRun(draft: Draft, stop: Stop): void {
  if (!draft.state.lifecycle.outcome) windUp(draft, { status: 'failed', ...stop });
}

/**
 * Calls that have not started are kept for when the run is resumed, and reviewers are asked again then.
 */
export function exhaustRun(draft: Draft, stop: Stop, { answerSchema }: Definition): void {
  for (const wait of draft.state.waits.open) if (!outlastsRun(wait)) closeWait(draft, wait, 'withdrawn');
  const output = answerSchema ? undefined : draft.state.conversation.latestText;
  draft.add('run.finished', { status: 'exhausted', output, ...stop });
}

export function stopAtDeadline(draft: Draft, { definition }: World): void {
  if (isBusy(draft.state)) return;
  const reason = 'The deadline has passed. Resume the run with a later one.';
  exhaustRun(draft, { reason, cause: { code: 'deadline' } }, definition);
}
