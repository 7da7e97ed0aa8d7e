import { backoffMs } from '../backoff.ts';
import type { Answer, Call } from '../calls/call.ts';
import { callById } from '../calls/state.ts';
import { resourceOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { declareUnknown } from '../waits/unknown-outcomes.ts';
import type { GateWorld } from '../world.ts';
import { finishWithAnswer } from './conclude.ts';
import { findingOf, proposeFollowUp, troubleWith } from './follow-up.ts';

/** Many services show a write only after a moment. */
const MOST_READS = 4;

export function readBack(draft: Draft, call: Call, answer: Answer, world: GateWorld): void {
  const probe = resourceOf(world.definition, call).readBack;
  if (!probe) throw new Error(`The tool ${call.tool} has no read-back`);
  draft.add('tool.accepted', { callId: call.id, ...answer });
  proposeFollowUp(draft, callById(draft.state, call.id), 'read_back', probe, world);
}

/** When the tool says one thing and the world another, a person decides. */
export function weighReadBack(draft: Draft, call: Call, heard: Call, world: GateWorld): void {
  const { id: callId, answer = { result: '' }, followUp } = call;
  const probe = resourceOf(world.definition, call).readBack;
  const finding = probe ? findingOf(draft, call, heard, probe.assert, world) : 'yes';
  draft.add('tool.checked', { callId, purpose: 'read_back', finding });

  const checked = callById(draft.state, callId);
  const reads = followUp?.round ?? 1;
  if (!probe || finding === 'yes') return finishWithAnswer(draft, checked, answer, world);
  if (reads < MOST_READS && heard.sends > 0) {
    const delayMs = backoffMs(`${draft.state.id} ${draft.state.seq}`, reads - 1);
    return proposeFollowUp(draft, checked, 'read_back', probe, world, draft.now + delayMs);
  }
  const found =
    finding === 'no' ? `${probe.message ?? probe.assert}. It read: ${heard.end?.result}` : troubleWith(heard);
  declareUnknown(draft, checked, `The tool said that it was done, and reading back did not confirm that. ${found}`);
}
