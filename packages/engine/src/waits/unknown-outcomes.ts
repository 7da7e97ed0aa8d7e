import { stringifyJson, type ResolveBody, type Signer } from '@keelson/contracts';
import { finishCall } from '../calls/finish.ts';
import type { Call } from '../calls/call.ts';
import type { Draft } from '../draft.ts';
import type { Delivery } from '../facts.ts';
import { callOfWait } from './approvals.ts';
import { nextWaitId, openWait } from './state.ts';

const ESCALATE_AFTER_MS = 24 * 3_600_000;

/** Parks a call that may have had its effect until a person says whether it did. */
export function declareUnknown(draft: Draft, call: Call, why: string): void {
  const reason = `The call may have taken effect. ${why.slice(0, 2000)}`;
  if (draft.state.lifecycle.cancel) return finishCall(draft, call, { outcome: 'unknown', result: reason });
  const escalateAt = draft.now + ESCALATE_AFTER_MS;
  draft.add('wait.opened', {
    waitId: nextWaitId(draft.state),
    kind: 'unknown_outcome',
    callId: call.id,
    reason,
    escalateAt,
  });
}

export function settleUnknown(
  draft: Draft,
  waitId: string,
  body: ResolveBody & Required<Pick<ResolveBody, 'resolution'>>,
  by: Signer,
): void {
  const { resolution, result, comment } = body;
  const call = callOfWait(draft, openWait(draft, waitId, 'unknown_outcome'));
  draft.add('wait.resolved', { waitId, callId: call.id, resolution, by, comment });
  if (resolution === 'send_again') return;

  const happened = resolution === 'happened';
  const finding = `No answer came from the tool. A person confirmed that the call ${happened ? 'took' : 'did not take'} effect.`;
  const given = result === undefined || typeof result === 'string' ? result : stringifyJson(result);
  finishCall(draft, call, {
    outcome: happened ? 'ok' : 'error',
    result: happened && given ? given : [finding, given].filter(Boolean).join(' '),
    // What a person pastes in is still the tool's output.
    provenance: given ? { source: 'tool', trusted: false, private: true } : undefined,
  });
}

/** All that a worker may still add once it has lost its lease. It settles nothing: a person weighs it. */
export function addLateResult(draft: Draft, callId: string, delivery: Delivery): void {
  if (delivery.status === 'unknown') return;
  if (delivery.status === 'unsent' || delivery.status === 'deferred') {
    return draft.add('tool.late_result', { callId, outcome: 'cancelled', result: `Never sent: ${delivery.text}` });
  }
  const outcome = delivery.status === 'finished' ? delivery.outcome : 'ok';
  draft.add('tool.late_result', { callId, outcome, result: delivery.text });
}
