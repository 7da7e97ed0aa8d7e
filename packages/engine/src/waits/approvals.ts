import type { Verdict } from '@keelson/contracts';
import type { Terms } from '@keelson/policy';
import { turnAway } from '../calls/finish.ts';
import type { Call } from '../calls/call.ts';
import { callById } from '../calls/state.ts';
import type { Draft } from '../draft.ts';
import { preview } from '../effects/preview.ts';
import type { GateWorld } from '../world.ts';
import { nextWaitId, type Wait } from './state.ts';

export function denyHeld(
  draft: Draft,
  call: Call,
  { rule, reason }: Pick<Wait, 'rule' | 'reason'>,
  what: string,
): void {
  turnAway(draft, call, {
    outcome: 'denied',
    rule: rule ?? undefined,
    result: `Held by the rule "${rule}" (${reason}), and ${what}`,
  });
}

export function requestApproval(
  draft: Draft,
  call: Call,
  verdict: Verdict,
  { requirements, expiresInMs, escalateAfterMs }: Terms,
  world: GateWorld,
): void {
  const { state, now } = draft;
  const grounds = { rule: verdict.rules[0]?.id ?? '', reason: verdict.reason ?? '' };
  const unmeetable = !state.lifecycle.run.user && requirements.find(({ approver }) => approver === 'user');
  if (unmeetable)
    return denyHeld(
      draft,
      call,
      { ...grounds, rule: unmeetable.rule },
      'the run has no end user who could confirm it.',
    );
  const escalateAt = escalateAfterMs === undefined ? undefined : now + escalateAfterMs;
  draft.add('approval.requested', {
    waitId: nextWaitId(state),
    callId: call.id,
    ...grounds,
    requirements,
    escalateAt,
    deadline: now + expiresInMs,
  });
  preview(draft, call.id, world);
}

export const callOfWait = ({ state }: Draft, { callId }: Wait): Call => callById(state, callId ?? '');

export function expireApproval(draft: Draft, wait: Wait): void {
  denyHeld(draft, callOfWait(draft, wait), wait, 'nobody approved it in time.');
}
