import { Problem, type DecisionBody, type Signer } from '@keelson/contracts';
import type { Judgement } from '@keelson/policy';
import { turnAway } from '../calls/finish.ts';
import { callById, type Call } from '../calls/state.ts';
import type { Draft } from '../draft.ts';
import { nextWaitId, openWait, type Wait } from './state.ts';

export function requestApproval(draft: Draft, call: Call, { verdict, quorum, expiresInMs }: Judgement): void {
  draft.add('approval.requested', {
    waitId: nextWaitId(draft.state),
    callId: call.id,
    rule: verdict.rules[0]?.id ?? '',
    reason: verdict.reason ?? '',
    quorum,
    deadline: draft.now + expiresInMs,
  });
}

function deny(draft: Draft, { callId, rule, reason }: Wait, what: string): void {
  turnAway(draft, callById(draft.state, callId), {
    outcome: 'denied',
    rule: rule ?? undefined,
    result: `Held by the rule "${rule}" (${reason}), and ${what}`,
  });
}

export function decideApproval(draft: Draft, waitId: string, { decision, comment }: DecisionBody, by: Signer): void {
  const wait = openWait(draft.state, waitId, 'approval');
  if (wait.deadline <= draft.now) throw new Problem('already_decided', 'Already expired');
  if (decision === 'approve' && wait.decisions.some((vote) => vote.by.id === by.id)) {
    throw new Problem('already_decided', 'You have already approved this; it needs another reviewer');
  }
  const votesNeeded = decision === 'deny' ? 0 : wait.quorum - wait.decisions.length - 1;
  draft.add('approval.decided', { waitId, callId: wait.callId, decision, by, votesNeeded, comment });
  if (decision === 'deny') deny(draft, wait, `denied by a reviewer${comment ? `: ${comment}` : '.'}`);
}

export function expireApproval(draft: Draft, wait: Wait): void {
  draft.add('wait.resolved', { waitId: wait.id, callId: wait.callId, resolution: 'expired' });
  deny(draft, wait, 'nobody approved it in time.');
}

export function withdrawApprovals(draft: Draft): void {
  for (const { id, callId } of draft.state.waits.open.filter((wait) => wait.kind === 'approval')) {
    draft.add('wait.resolved', { waitId: id, callId, resolution: 'withdrawn' });
    turnAway(draft, callById(draft.state, callId), {
      outcome: 'cancelled',
      result: 'The call did not run: a new message arrived while it waited for approval.',
    });
  }
}
