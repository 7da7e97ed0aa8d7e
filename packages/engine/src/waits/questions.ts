import { Problem, type WaitView } from '@keelson/contracts';
import { finishCall } from '../calls/finish.ts';
import type { Call } from '../calls/call.ts';
import type { Draft } from '../draft.ts';
import { callOfWait } from './approvals.ts';
import { nextWaitId, openWait, type Wait } from './state.ts';
import { requireOwnUser, type Voter } from './voters.ts';

const EXPIRY_MS = 72 * 3_600_000;

export function askQuestion(draft: Draft, call: Call, question: NonNullable<WaitView['question']>): void {
  const { state, now } = draft;
  if (question.to === 'user' && !state.lifecycle.run.user) {
    return finishCall(draft, call, { outcome: 'error', result: 'This run has no user to ask; ask a reviewer.' });
  }
  const reason = `The agent has a question for ${question.to === 'user' ? 'its user' : 'a reviewer'}`;
  draft.add('wait.opened', {
    waitId: nextWaitId(state),
    kind: 'question',
    callId: call.id,
    reason,
    question,
    deadline: now + EXPIRY_MS,
  });
}

export function answerQuestion(draft: Draft, waitId: string, answer: string, voter: Voter): void {
  requireOwnUser(draft.state, voter);
  const wait = openWait(draft, waitId, 'question');
  if (wait.question?.to !== voter.kind) {
    throw new Problem(
      'forbidden',
      voter.kind === 'user'
        ? 'This question is for a reviewer'
        : 'This question is for the end user; pass on their answer with onBehalfOf',
    );
  }
  const call = callOfWait(draft, wait);
  draft.add('wait.resolved', { waitId, callId: call.id, resolution: 'answered', by: voter.by });
  finishCall(draft, call, { outcome: 'ok', result: answer, provenance: { source: voter.kind, trusted: true } });
}

export function expireQuestion(draft: Draft, wait: Wait): void {
  finishCall(draft, callOfWait(draft, wait), { outcome: 'timeout', result: 'Nobody answered the question in time.' });
}
