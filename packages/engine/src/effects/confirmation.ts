import { REMEMBER } from '../built-ins/memory.ts';
import { attemptsOf, type Call } from '../calls/call.ts';
import type { Draft } from '../draft.ts';
import type { GateWorld } from '../world.ts';
import { evaluatorOf, findingOf, proposeFollowUp, type Finding } from './follow-up.ts';

const record = (draft: Draft, { id: callId }: Call, finding: Finding): void =>
  draft.add('tool.checked', { callId, purpose: 'confirmation', finding });

/**
 * Puts what is remembered after untrusted content to the agent's check, and tells whether the call now waits for its read.
 * The write goes on whatever is found: the finding decides only whether the entry is quarantined.
 */
export function awaitsConfirmation(draft: Draft, call: Call, world: GateWorld): boolean {
  const check = call.tool === REMEMBER.traits.name ? world.definition.agent.memory?.check : undefined;
  const isDue = call.confirmed === undefined && attemptsOf(call) === 0 && draft.state.conversation.taint.untrusted;
  if (!check || !isDue) return false;
  const { tool, args, assert } = check;
  if (tool !== undefined) {
    proposeFollowUp(draft, call, 'confirmation', { tool, args }, world);
    return true;
  }
  const holds = evaluatorOf(draft, call, world).holds(assert);
  record(draft, call, holds === undefined ? 'unsettled' : holds ? 'yes' : 'no');
  return false;
}

export function weighConfirmation(draft: Draft, call: Call, heard: Call, world: GateWorld): void {
  const check = world.definition.agent.memory?.check;
  record(draft, call, check ? findingOf(draft, call, heard, check.assert, world) : 'unsettled');
}
