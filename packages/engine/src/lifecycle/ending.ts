import type { Cause } from '@keelson/contracts';
import { finishCall } from '../calls/finish.ts';
import { mayHaveHappened } from '../calls/state.ts';
import type { Definition } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { estimateOf } from '../spending/charges.ts';
import { isBusy } from '../turns/state.ts';
import { closeWait } from '../waits/close.ts';
import type { World } from '../world.ts';
import type { Ending } from './state.ts';

export interface Stop {
  reason: string;
  cause: Cause;
}

/** Ends the run so that no wait stays open, no hold is kept and every call has a result. */
function windUp(draft: Draft, ending: Ending): void {
  const { waits, calls, turn } = draft.state;
  for (const wait of waits.open) closeWait(draft, wait, 'withdrawn');
  for (const call of calls.current.filter(({ phase }) => phase !== 'finished')) {
    finishCall(
      draft,
      call,
      mayHaveHappened(call)
        ? { outcome: 'unknown', result: 'The run was stopped after this call was sent; it may have taken effect.' }
        : {
            outcome: 'cancelled',
            result: `The run was stopped before this call ${call.sends > 0 ? 'ended' : 'started'}.`,
          },
    );
  }
  if (turn.attempt)
    draft.add('model.failed', { code: 'lost', message: 'The run was stopped', ...estimateOf(turn.attempt) });
  draft.add('run.finished', ending);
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
 * An unknown outcome stays open, since it has happened or not whatever becomes of the run.
 */
export function exhaustRun(draft: Draft, stop: Stop, { answerSchema }: Definition): void {
  for (const wait of draft.state.waits.open) if (wait.kind !== 'unknown_outcome') closeWait(draft, wait, 'withdrawn');
  const output = answerSchema ? undefined : draft.state.conversation.latestText;
  draft.add('run.finished', { status: 'exhausted', output, ...stop });
}

export function stopAtDeadline(draft: Draft, { definition }: World): void {
  if (isBusy(draft.state)) return;
  const reason = 'The deadline has passed. Resume the run with a later one.';
  exhaustRun(draft, { reason, cause: { code: 'deadline' } }, definition);
}
