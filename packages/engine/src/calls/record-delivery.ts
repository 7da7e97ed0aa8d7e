import type { Provenance, ToolResource } from '@keelson/contracts';
import { backoffMs, LONGEST_RETRY_AFTER_MS, MOST_LOSSES } from '../backoff.ts';
import { toolOf, type Definition } from '../definition.ts';
import type { Draft } from '../draft.ts';
import type { Delivery } from '../facts.ts';
import { declareUnknown } from '../waits/unknown-outcomes.ts';
import { finishCall, turnAway } from './finish.ts';
import { callById, type Call } from './state.ts';

/** What was delivered, or may have been, is sent again only to a tool for which twice is the same as once. */
function isSafeToRepeat(delivery: Delivery, { effect }: ToolResource): boolean {
  if (delivery.status === 'accepted') return false;
  if (delivery.status === 'unsent') return delivery.transient;
  return effect !== 'write' && (delivery.status === 'unknown' || delivery.transient === true);
}

function retryDelayMs({ state }: Draft, call: Call, delivery: Delivery, tool: ToolResource): number | undefined {
  if (!isSafeToRepeat(delivery, tool)) return undefined;
  if (delivery.status === 'unknown' && delivery.outcome === 'lost') {
    return call.sends <= tool.retries + MOST_LOSSES ? 0 : undefined;
  }
  const retryAfterMs = 'retryAfterMs' in delivery ? (delivery.retryAfterMs ?? 0) : 0;
  if (call.sends > tool.retries || retryAfterMs > LONGEST_RETRY_AFTER_MS) return undefined;
  return backoffMs(`${state.id} ${state.seq}`, call.sends - 1, retryAfterMs);
}

function provenanceOf({ labels }: ToolResource): Provenance {
  return { source: 'tool', trusted: labels.includes('trusted'), private: !labels.includes('public') };
}

function recordLastAttempt(draft: Draft, call: Call, delivery: Delivery, tool: ToolResource): void {
  const result = delivery.text;
  const provenance = provenanceOf(tool);
  switch (delivery.status) {
    case 'accepted':
      return finishCall(draft, call, {
        outcome: 'ok',
        result,
        provenance,
        accepted: true,
        omittedBytes: delivery.omittedBytes,
      });
    case 'finished': {
      const { outcome, transient, omittedBytes } = delivery;
      // An idempotent tool's firm answer is also its answer to the earlier sends. Any other error says nothing of them.
      const settlesAll = outcome !== 'error' || (tool.effect === 'idempotent' && !transient);
      return (settlesAll ? finishCall : turnAway)(draft, call, { outcome, result, provenance, omittedBytes });
    }
    case 'unsent':
      return turnAway(draft, call, { outcome: 'error', result: `The call did not reach the tool: ${result}` });
    case 'unknown':
      if (tool.effect !== 'read') return declareUnknown(draft, call, result);
      if (draft.state.lifecycle.cancel) return finishCall(draft, call, { outcome: 'cancelled', result });
      return finishCall(draft, call, {
        outcome: delivery.outcome === 'timeout' ? 'timeout' : 'error',
        result,
        provenance,
      });
  }
}

export function recordDelivery(draft: Draft, callId: string, delivery: Delivery, definition: Definition): void {
  const call = callById(draft.state, callId);
  const tool = toolOf(definition, call).resource;
  if (!tool || call.phase !== 'sending') throw new Error(`The call ${callId} is not in flight`);

  const { cancel } = draft.state.lifecycle;
  if (cancel && delivery.status === 'unsent') {
    return turnAway(draft, call, {
      outcome: 'cancelled',
      result: 'The run was stopped before this call reached the tool.',
    });
  }
  const delayMs = cancel ? undefined : retryDelayMs(draft, call, delivery, tool);
  if (delayMs === undefined) return recordLastAttempt(draft, call, delivery, tool);
  const delivered = delivery.status === 'unknown' ? 'maybe' : 'no';
  draft.add('tool.retrying', { callId, error: delivery.text.slice(0, 1000), delivered, at: draft.now + delayMs });
}
