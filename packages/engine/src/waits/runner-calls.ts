import { Problem, type Signer } from '@keelson/contracts';
import { mayLeave } from '../calls/gate.ts';
import { weighDelivery } from '../calls/record-delivery.ts';
import { resourceOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import type { Delivery } from '../facts.ts';
import { isOverdue } from '../spending/limits.ts';
import type { GateWorld, World } from '../world.ts';
import { callOfWait } from './approvals.ts';
import { closeWait } from './close.ts';
import { expireDeferral } from './deferrals.ts';
import { switchOver } from './kill-switches.ts';
import { openWait, waitById, type Wait } from './state.ts';
import { addLateResult } from './unknown-outcomes.ts';

/** What was read before a call was offered is too old after this. */
const FRESH_MS = 5000;

/** For the way there and back. The runner itself stops the work at the tool's timeout. */
const GRACE_MS = 5000;

function claim(draft: Draft, wait: Wait, by: Signer, { definition }: GateWorld): void {
  const call = callOfWait(draft, wait);
  const deadline = draft.now + Math.ceil(resourceOf(definition, call).timeoutSeconds * 1000) + GRACE_MS;
  draft.add('tool.claimed', { waitId: wait.id, callId: call.id, by, deadline });
}

/**
 * Hands a call to one runner, and tells whether it did. This is the moment at which the call leaves, so one that
 * may no longer do so goes back to the gate instead.
 */
export function claimRunnerCall(
  draft: Draft,
  waitId: string,
  by: Signer,
  world: GateWorld & Pick<World, 'switches'>,
): boolean {
  const wait = openWait(draft, waitId, 'runner');
  if (wait.claim) throw new Problem('claimed', `${wait.claim.by.name} has taken this call`);
  const { state, now } = draft;
  const call = callOfWait(draft, wait);
  const tool = world.definition.toolNamed(call.tool);
  const isStale = (tool?.resource?.preconditions ?? tool?.resource?.unchanged) && now - wait.openedAt > FRESH_MS;
  const isStopped = state.lifecycle.cancel ?? switchOver(state, world.switches, { scope: 'tool', name: call.tool });
  const mayGo =
    tool?.version === call.version && !isStale && !isStopped && !isOverdue(state, now) && mayLeave(draft, call, world);
  if (mayGo) claim(draft, wait, by, world);
  else closeWait(draft, wait, 'withdrawn');
  return mayGo;
}

/** An answer to a call that nobody has claimed claims it too. One that comes too late is kept as evidence. */
export function answerRunnerCall(draft: Draft, waitId: string, delivery: Delivery, by: Signer, world: GateWorld): void {
  const wait = waitById(draft.state, waitId);
  if (wait.kind !== 'runner' || wait.status === 'resolved') return void openWait(draft, waitId, 'runner');
  if (wait.status !== 'pending') return addLateResult(draft, wait.callId ?? '', delivery);
  if (wait.claim && wait.claim.by.id !== by.id)
    throw new Problem('claimed', `${wait.claim.by.name} has taken this call`);
  if (!wait.claim) claim(draft, wait, by, world);
  draft.add('wait.resolved', { waitId, callId: wait.callId ?? undefined, resolution: 'answered', by });
  weighDelivery(draft, callOfWait(draft, wait), delivery, world);
}

export function expireRunnerCall(draft: Draft, wait: Wait, world: GateWorld): void {
  if (!wait.claim) return expireDeferral(draft, wait, world);
  const text = `The runner ${wait.claim.by.name} took the call, and did not answer in time.`;
  weighDelivery(draft, callOfWait(draft, wait), { status: 'unknown', outcome: 'timeout', text }, world);
}
