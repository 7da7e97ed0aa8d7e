import type { Provenance, ToolResource } from '@keelson/contracts';
import { backoffMs, LONGEST_RETRY_AFTER_MS, MOST_LOSSES } from '../backoff.ts';
import { resourceOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { concludeAnswer, finishWithAnswer } from '../effects/conclude.ts';
import { failOver } from '../effects/fallback.ts';
import { followJob, weighFirstAnswer } from '../effects/jobs.ts';
import { reconcile } from '../effects/reconcile.ts';
import type { Delivery } from '../facts.ts';
import { defer } from '../waits/deferrals.ts';
import type { GateWorld } from '../world.ts';
import { attemptsOf, type Answer, type Call } from './call.ts';
import { finishCall, turnAway } from './finish.ts';
import { callById } from './state.ts';

type Attempted = Exclude<Delivery, { status: 'deferred' }>;
type Answered = Extract<Delivery, { status: 'finished' | 'accepted' }>;

/** What was delivered, or may have been, is sent again only to a tool for which twice is the same as once. */
function isSafeToRepeat(delivery: Attempted, { effect }: ToolResource): boolean {
  if (delivery.status === 'accepted') return false;
  if (delivery.status === 'unsent') return delivery.transient;
  return effect !== 'write' && (delivery.status === 'unknown' || delivery.transient === true);
}

function retryDelayMs({ state }: Draft, call: Call, delivery: Attempted, tool: ToolResource): number | undefined {
  if (!isSafeToRepeat(delivery, tool)) return undefined;
  const attempts = attemptsOf(call);
  if (delivery.status === 'unknown' && delivery.outcome === 'lost') {
    return attempts <= tool.retries + MOST_LOSSES ? 0 : undefined;
  }
  const retryAfterMs = 'retryAfterMs' in delivery ? (delivery.retryAfterMs ?? 0) : 0;
  if (attempts > tool.retries || retryAfterMs > LONGEST_RETRY_AFTER_MS) return undefined;
  return backoffMs(`${state.id} ${state.seq}`, attempts - 1, retryAfterMs);
}

export function provenanceOf({ labels }: ToolResource): Provenance {
  return { source: 'tool', trusted: labels.includes('trusted'), private: !labels.includes('public') };
}

function answerOf({ text, omittedBytes, files, provenance }: Answered, tool: ToolResource): Answer {
  return { result: text, provenance: provenance ?? provenanceOf(tool), omittedBytes, files };
}

function recordAnswer(draft: Draft, call: Call, delivery: Answered, tool: ToolResource, world: GateWorld): void {
  const answer = answerOf(delivery, tool);
  if (delivery.status === 'accepted') {
    if (tool.job && !delivery.reused) return followJob(draft, call, { ...answer, location: delivery.location }, world);
    return finishWithAnswer(draft, call, answer, world, { accepted: true, reused: delivery.reused });
  }
  const { outcome, transient, reused, stale } = delivery;
  if (reused) return finishWithAnswer(draft, call, answer, world, { reused });
  if (delivery.loads) return finishWithAnswer(draft, call, answer, world, { loads: delivery.loads });
  if (outcome !== 'error') return (tool.job ? weighFirstAnswer : concludeAnswer)(draft, call, answer, world);

  const note = stale ? 'The record has changed since it was read. Read it again, and decide anew.' : undefined;
  // An idempotent tool's firm answer is also its answer to the earlier sends. Any other error says nothing of them.
  if (tool.effect === 'idempotent' && !transient) return finishCall(draft, call, { outcome, ...answer, note });
  if (transient) return failOver(draft, call, { outcome, ...answer }, world);
  turnAway(draft, call, { outcome, ...answer, note });
}

function recordLastAttempt(draft: Draft, call: Call, delivery: Attempted, tool: ToolResource, world: GateWorld): void {
  const result = delivery.text;
  if (delivery.status === 'finished' || delivery.status === 'accepted')
    return recordAnswer(draft, call, delivery, tool, world);
  if (delivery.status === 'unsent') {
    return failOver(draft, call, { outcome: 'error', result: `The call did not reach the tool: ${result}` }, world);
  }
  if (tool.effect !== 'read') return reconcile(draft, call, result, world);
  if (draft.state.lifecycle.cancel) return finishCall(draft, call, { outcome: 'cancelled', result });
  const outcome = delivery.outcome === 'timeout' ? 'timeout' : 'error';
  failOver(draft, call, { outcome, result, provenance: provenanceOf(tool) }, world);
}

/** Decides what follows from one attempt: a retry, a wait, a follow-up or the call's end. */
export function weighDelivery(draft: Draft, call: Call, delivery: Delivery, world: GateWorld): void {
  const { cancel } = draft.state.lifecycle;
  if (cancel && (delivery.status === 'unsent' || delivery.status === 'deferred')) {
    const result = 'The run was stopped before this call reached the tool.';
    return turnAway(draft, call, { outcome: 'cancelled', result });
  }
  if (delivery.status === 'deferred') return defer(draft, call, delivery, world);

  const tool = resourceOf(world.definition, call);
  const delayMs = cancel ? undefined : retryDelayMs(draft, call, delivery, tool);
  if (delayMs === undefined) return recordLastAttempt(draft, call, delivery, tool, world);
  const delivered = delivery.status === 'unknown' ? 'maybe' : 'no';
  draft.add('tool.retrying', {
    callId: call.id,
    error: delivery.text.slice(0, 1000),
    delivered,
    at: draft.now + delayMs,
  });
}

export function recordDelivery(draft: Draft, callId: string, delivery: Delivery, world: GateWorld): void {
  const call = callById(draft.state, callId);
  if (call.phase !== 'sending') throw new Error(`The call ${callId} is not in flight`);
  // A runner gets a call only by claiming its wait, so one that was lost before it had a wait never left.
  const wasNeverOffered = delivery.status === 'unknown' && resourceOf(world.definition, call).runner;
  weighDelivery(draft, call, wasNeverOffered ? { status: 'deferred', text: delivery.text } : delivery, world);
}
