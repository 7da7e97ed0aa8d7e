import { Problem, type EventData } from '@keelson/contracts';
import { turnAway } from '../calls/finish.ts';
import type { Draft } from '../draft.ts';
import { startInvocation, type Pin } from '../lifecycle/commands.ts';
import { findLast } from '../trail.ts';
import { closeWait } from '../waits/close.ts';

interface Options {
  interrupt: boolean;
  /** Called only if the message starts an invocation. */
  pin(): Pin;
}

/** The writes behind a withdrawn one must not go ahead before the model has read the message, so they end too. */
function interrupt(draft: Draft): void {
  for (const wait of draft.state.waits.open) {
    if (wait.kind !== 'unknown_outcome') closeWait(draft, wait, 'withdrawn');
  }
  for (const call of draft.state.calls.current.filter(({ phase }) => phase === 'ready' || phase === 'new')) {
    turnAway(draft, call, { outcome: 'cancelled', result: 'The call did not run: a new message interrupted it.' });
  }
}

/** Wakes a completed or refused run, and queues for the next turn of one that is under way. */
export function receiveMessage(draft: Draft, message: EventData<'message.received'>, options: Options): void {
  const { lifecycle, conversation } = draft.state;
  if (findLast(conversation.messageIds, (id) => id === message.id)) return;

  const status = lifecycle.cancel ? 'cancelled' : lifecycle.outcome?.status;
  if (status === 'completed' || status === 'refused') startInvocation(draft, options.pin());
  else if (status) {
    const advice = status === 'exhausted' ? 'resume it first' : 'start a new run';
    throw new Problem('run_ended', `The run is ${status} and takes no messages; ${advice}`);
  }
  draft.add('message.received', message);
  if (options.interrupt) interrupt(draft);
}
