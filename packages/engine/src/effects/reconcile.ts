import { attemptsOf, type Call } from '../calls/call.ts';
import { finishCall } from '../calls/finish.ts';
import { callById } from '../calls/state.ts';
import { resourceOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { declareUnknown } from '../waits/unknown-outcomes.ts';
import type { GateWorld } from '../world.ts';
import { failOver } from './fallback.ts';
import { findingOf, proposeFollowUp, troubleWith } from './follow-up.ts';

/** Asks the tool's probe what became of a write that may have arrived, or a person if it has none. */
export function reconcile(draft: Draft, call: Call, why: string, world: GateWorld): void {
  const probe = resourceOf(world.definition, call).reconcile;
  if (!probe || draft.state.lifecycle.cancel) declareUnknown(draft, call, why);
  else proposeFollowUp(draft, call, 'reconcile', probe, world);
}

/**
 * A frozen worker may yet send, and a slow server may yet act. So "not there" counts only from a probe that began
 * after the send's last moment and its timeout.
 */
export function weighReconciliation(draft: Draft, call: Call, heard: Call, world: GateWorld): void {
  const { id: callId } = call;
  const { reconcile: probe, timeoutSeconds, retries } = resourceOf(world.definition, call);
  const quietAt = (call.start?.sendBy ?? 0) + Math.ceil(timeoutSeconds * 1000);
  const found = probe ? findingOf(draft, call, heard, probe.happened, world) : 'unsettled';
  const isEarly = (heard.start?.at ?? Infinity) < quietAt;
  const finding = found === 'no' && isEarly ? 'unsettled' : found;
  draft.add('tool.checked', { callId, purpose: 'reconcile', finding });

  const checked = callById(draft.state, callId);
  if (finding === 'yes') {
    const note = `No answer came from the tool, but the call took effect: this is what ${heard.tool} found.`;
    const { result = '', shown, provenance } = heard.end ?? {};
    finishCall(draft, checked, { outcome: 'ok', result, shown, provenance, note });
  } else if (finding === 'no') {
    if (attemptsOf(call) <= retries)
      return draft.add('tool.retrying', { callId, error: 'It had no effect', delivered: 'no', at: draft.now });
    failOver(
      draft,
      checked,
      { outcome: 'error', result: 'No answer came from the tool, and the call had no effect.' },
      world,
    );
  } else if (probe && isEarly) proposeFollowUp(draft, checked, 'reconcile', probe, world, quietAt);
  else declareUnknown(draft, checked, `No answer came from the tool. ${troubleWith(heard)}`);
}
