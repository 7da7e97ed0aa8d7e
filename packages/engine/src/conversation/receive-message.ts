import { Problem, type EventData } from '@keelson/contracts';
import type { Call } from '../calls/call.ts';
import { turnAway } from '../calls/finish.ts';
import { callById } from '../calls/state.ts';
import type { Draft } from '../draft.ts';
import { startInvocation, type Pin } from '../lifecycle/commands.ts';
import { findLast } from '../trail.ts';
import { closeWait } from '../waits/close.ts';
import { outlastsRun } from '../waits/state.ts';

interface Options {
  interrupt: boolean;
  /** Called only if the message starts an invocation. */
  pin(): Pin;
}

function hasNotLeft({ phase, serves, followUp }: Call): boolean {
  if (serves) return false;
  return phase === 'following'
    ? followUp?.purpose === 'precondition' || followUp?.purpose === 'reread'
    : phase === 'ready' || phase === 'new';
}

/** The writes behind a withdrawn one must not go ahead before the model has read the message, so they end too. */
function interrupt(draft: Draft): void {
  for (const wait of draft.state.waits.open) {
    const isOfFollowUp = wait.callId !== null && callById(draft.state, wait.callId).serves;
    if (!outlastsRun(wait) && !isOfFollowUp) closeWait(draft, wait, 'withdrawn');
  }
  for (const call of draft.state.calls.current.filter(hasNotLeft)) {
    turnAway(draft, call, { outcome: 'cancelled', result: 'The call did not run: a new message interrupted it.' });
  }
}

/** Wakes a completed or refused run, and queues for the next turn of one that is under way. */
export function receiveMessage(draft: Draft, message: EventData<'message.received'>, options: Options): void {
  const { lifecycle, conversation } = draft.state;
  if (findLast(conversation.messageIds, (id) => id === message.id)) return;

  if (lifecycle.unwinding)
    throw new Problem('run_ended', 'The run is undoing its effects, and takes no messages meanwhile');
  const status = lifecycle.cancel ? 'cancelled' : lifecycle.outcome?.status;
  if (status === 'completed' || status === 'refused') startInvocation(draft, options.pin());
  else if (status) {
    const advice = status === 'exhausted' ? 'resume it first' : 'start a new run';
    throw new Problem('run_ended', `The run is ${status} and takes no messages; ${advice}`);
  }
  draft.add('message.received', message);
  if (options.interrupt) interrupt(draft);
}
