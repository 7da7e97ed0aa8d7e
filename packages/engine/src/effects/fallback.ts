import { succeeded, type Call, type CallEnd } from '../calls/call.ts';
import { finishCall, turnAway } from '../calls/finish.ts';
import { callById } from '../calls/state.ts';
import { resourceOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import type { GateWorld } from '../world.ts';
import { proposeFollowUp } from './follow-up.ts';

const fallbacksOf = (call: Call, { definition }: GateWorld): string[] => resourceOf(definition, call).fallback ?? [];

/** Whether another tool would get its turn if this call were given up. */
export function hasAlternative({ state }: Draft, call: Call, world: GateWorld): boolean {
  if (call.effect !== 'read' && call.uncertain) return false;
  const served = call.serves?.purpose === 'fallback' ? callById(state, call.serves.callId) : undefined;
  return served
    ? fallbacksOf(served, world).length > (served.followUp?.round ?? 1)
    : fallbacksOf(call, world).length > 0;
}

/** Hands a call whose tool is out of reach to its first fallback, but only if the call certainly had no effect. */
export function failOver(draft: Draft, call: Call, end: CallEnd, world: GateWorld): void {
  const [tool] = fallbacksOf(call, world);
  const isFree = (call.effect === 'read' || !call.uncertain) && call.serves?.purpose !== 'fallback';
  if (tool === undefined || !isFree || draft.state.lifecycle.cancel) turnAway(draft, call, end);
  else proposeFollowUp(draft, call, 'fallback', { tool }, world);
}

/** The next fallback gets its turn after one that failed. A denial is not something to find a way around. */
export function weighFallback(draft: Draft, call: Call, heard: Call, world: GateWorld): void {
  if (!heard.end) throw new Error(`The call ${heard.id} has not ended`);
  const { outcome, result, provenance, omittedBytes, files, shown, note, accepted, rule } = heard.end;
  draft.add('tool.checked', { callId: call.id, purpose: 'fallback', finding: succeeded(heard.end) ? 'yes' : 'no' });
  const checked = callById(draft.state, call.id);
  const tool = fallbacksOf(call, world)[call.followUp?.round ?? 1];
  const hasFailed = outcome === 'error' || outcome === 'invalid' || outcome === 'timeout';
  if (hasFailed && tool !== undefined) return proposeFollowUp(draft, checked, 'fallback', { tool }, world);
  finishCall(draft, checked, {
    outcome,
    result,
    provenance,
    omittedBytes,
    files,
    shown,
    note,
    accepted,
    rule,
    via: heard.tool,
  });
}
