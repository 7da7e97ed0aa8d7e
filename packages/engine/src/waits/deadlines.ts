import type { WaitKind } from '@keelson/contracts';
import type { Draft } from '../draft.ts';
import { expireApproval } from './approvals.ts';
import type { Wait } from './state.ts';

const AT_DEADLINE: Record<WaitKind, (draft: Draft, wait: Wait) => void> = {
  approval: (draft, wait) => expireApproval(draft, wait),
  unknown_outcome: (draft, wait) => draft.add('wait.escalated', { waitId: wait.id }),
};

export function passDeadlines(draft: Draft): void {
  for (const wait of draft.state.waits.open) {
    if (wait.deadline <= draft.now && !wait.escalated) AT_DEADLINE[wait.kind](draft, wait);
  }
}
