import { sharingTime } from '@keelson/policy';
import { dispatchCalls } from './calls/dispatch.ts';
import { gateProposals } from './calls/gate.ts';
import { stopIfStuck } from './calls/progress.ts';
import { recordDelivery } from './calls/record-delivery.ts';
import type { Draft } from './draft.ts';
import { unwind } from './effects/compensation.ts';
import { weighNews } from './effects/weigh.ts';
import type { Fact } from './facts.ts';
import { honourCancel, stopAtDeadline } from './lifecycle/ending.ts';
import { isOverdue } from './spending/limits.ts';
import type { RunState } from './state.ts';
import { recordModelResult } from './turns/record-result.ts';
import { requestModel } from './turns/request-model.ts';
import { reviewAnswer } from './turns/review-answer.ts';
import { passDeadlines } from './waits/deadlines.ts';
import { unparkLifted } from './waits/kill-switches.ts';
import type { World } from './world.ts';

/** A step adds the events that are due in its feature, or none. */
type Step = (draft: Draft, world: World) => void;

const CALL_STEPS: readonly Step[] = [weighNews, passDeadlines, unparkLifted, gateProposals, dispatchCalls];

const STEPS: readonly Step[] = [...CALL_STEPS, stopIfStuck, reviewAnswer, requestModel];

/** A run that undoes its effects has done with its model. */
const UNWINDING_STEPS: readonly Step[] = [...CALL_STEPS, unwind];

/** Past the deadline nothing starts, but an answer that has arrived still counts. */
const OVERDUE_STEPS: readonly Step[] = [reviewAnswer, stopAtDeadline];

/**
 * Records the facts, then takes the run as far as it can go without the outside world.
 * The lease holder performs each `model.requested` and `tool.started` among the events once they are committed.
 */
export function decide(draft: Draft, facts: readonly Fact[], world: World): Draft {
  sharingTime(() => {
    for (const fact of facts) {
      if (fact.of === 'model') recordModelResult(draft, fact.result, world.definition);
      else recordDelivery(draft, fact.callId, fact.delivery, world);
    }
    honourCancel(draft);
    advance(draft, world);
  });
  return draft;
}

function stepsFor({ state, now }: Draft): readonly Step[] {
  const { outcome, cancel, unwinding } = state.lifecycle;
  if (outcome || cancel) return [];
  if (unwinding) return UNWINDING_STEPS;
  return isOverdue(state, now) ? OVERDUE_STEPS : STEPS;
}

function advance(draft: Draft, world: World): void {
  for (let settled = -1; settled !== draft.state.seq;) {
    settled = draft.state.seq;
    const { lifecycle } = draft.state;
    for (const step of stepsFor(draft)) if (draft.state.lifecycle === lifecycle) step(draft, world);
  }
}

/** What a new lease holder knows of the work that the log shows in flight: nobody will hear its answer. */
export function lostWork({ turn, calls }: RunState): Fact[] {
  const text = 'The worker stopped before an answer arrived';
  const facts = calls.current
    .filter((call) => call.phase === 'sending')
    .map((call): Fact => ({ of: 'call', callId: call.id, delivery: { status: 'unknown', outcome: 'lost', text } }));
  if (turn.attempt) {
    facts.push({ of: 'model', result: { ok: false, code: 'lost', message: text, retryable: true, billable: true } });
  }
  return facts;
}
