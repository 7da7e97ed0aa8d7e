import type { Draft } from '../draft.ts';
import { expireApproval } from './approvals.ts';
import { closeWait } from './close.ts';
import { expireQuestion } from './questions.ts';
import type { Wait } from './state.ts';

const escalationOf = ({ escalated, escalateAt = Infinity }: Wait): number => (escalated ? Infinity : escalateAt);

export const nextDeadlineOf = (wait: Wait): number => Math.min(escalationOf(wait), wait.deadline ?? Infinity);

/** Only approvals and questions expire: an unknown outcome is never guessed, and a switch is lifted by a person. */
export function passDeadlines(draft: Draft): void {
  for (const wait of draft.state.waits.open) {
    if ((wait.deadline ?? Infinity) <= draft.now) {
      closeWait(draft, wait, 'expired');
      (wait.kind === 'approval' ? expireApproval : expireQuestion)(draft, wait);
    } else if (escalationOf(wait) <= draft.now) draft.add('wait.escalated', { waitId: wait.id });
  }
}
