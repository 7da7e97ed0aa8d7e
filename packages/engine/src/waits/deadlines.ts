import type { Draft } from '../draft.ts';
import { loseJob } from '../effects/jobs.ts';
import type { GateWorld } from '../world.ts';
import { callOfWait, expireApproval } from './approvals.ts';
import { closeWait } from './close.ts';
import { expireDeferral } from './deferrals.ts';
import { expireQuestion } from './questions.ts';
import { expireRunnerCall } from './runner-calls.ts';
import type { Wait } from './state.ts';

const escalationOf = ({ escalated, escalateAt = Infinity }: Wait): number => (escalated ? Infinity : escalateAt);

export const nextDeadlineOf = (wait: Wait): number => Math.min(escalationOf(wait), wait.deadline ?? Infinity);

/** An unknown outcome is never guessed and a switch is lifted by a person, so those two have no deadline. */
function expire(draft: Draft, wait: Wait, world: GateWorld): void {
  closeWait(draft, wait, 'expired');
  if (wait.kind === 'approval') expireApproval(draft, wait);
  else if (wait.kind === 'question') expireQuestion(draft, wait);
  else if (wait.kind === 'runner') expireRunnerCall(draft, wait, world);
  else if (wait.kind === 'job')
    loseJob(draft, callOfWait(draft, wait), 'The tool accepted it, and its job did not end in time.');
  else expireDeferral(draft, wait, world);
}

export function passDeadlines(draft: Draft, world: GateWorld): void {
  for (const wait of draft.state.waits.open) {
    if ((wait.deadline ?? Infinity) <= draft.now) expire(draft, wait, world);
    else if (escalationOf(wait) <= draft.now) draft.add('wait.escalated', { waitId: wait.id });
  }
}
