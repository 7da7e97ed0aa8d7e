import { deferralMs } from '../backoff.ts';
import type { Call } from '../calls/call.ts';
import { callById } from '../calls/state.ts';
import type { Draft } from '../draft.ts';
import { failOver, hasAlternative } from '../effects/fallback.ts';
import type { Delivery } from '../facts.ts';
import type { Pin } from '../lifecycle/commands.ts';
import type { GateWorld } from '../world.ts';
import { callOfWait } from './approvals.ts';
import { closeWait } from './close.ts';
import { nextWaitId, type Wait } from './state.ts';

const WAIT_MS = 72 * 3_600_000;

const giveUp = (draft: Draft, call: Call, why: string, world: GateWorld): void =>
  failOver(draft, call, { outcome: 'error', result: `The call did not reach the tool: ${why}` }, world);

/** Nothing was sent, and no retry is used up. */
export function defer(draft: Draft, call: Call, delivery: Delivery & { status: 'deferred' }, world: GateWorld): void {
  const { state, now } = draft;
  const { text: reason, retryAfterMs, wait, down } = delivery;
  if (wait) {
    const { forMs = WAIT_MS, ...about } = wait;
    return draft.add('wait.opened', {
      waitId: nextWaitId(state),
      callId: call.id,
      reason,
      deadline: now + Math.ceil(forMs),
      ...about,
    });
  }
  const givesWay = down && hasAlternative(draft, call, world);
  const waitedMs = now - (call.deferral?.since ?? now);
  const pauseMs = givesWay ? undefined : deferralMs(`${state.id} ${state.seq}`, waitedMs, retryAfterMs);
  // Also for a call that is given up, so that this send does not count as an attempt that must be paid for.
  draft.add('tool.deferred', { callId: call.id, reason, at: now + (pauseMs ?? 0) });
  if (pauseMs === undefined) giveUp(draft, callById(draft.state, call.id), reason, world);
}

export function expireDeferral(draft: Draft, wait: Wait, world: GateWorld): void {
  giveUp(draft, callOfWait(draft, wait), `${wait.reason}, and that did not change in time.`, world);
}

/** What the call lacked is there now, so it comes before the gate again. A wait that has closed is left alone. */
export function liftWait(draft: Draft, waitId: string): void {
  const wait = draft.state.waits.open.find(({ id }) => id === waitId);
  if (wait?.kind === 'authorization' || wait?.kind === 'tool_change') closeWait(draft, wait, 'lifted');
}

/** Moves the invocation to today's definitions. A call that was proposed for a tool that differs there does not leave. */
export function repin(draft: Draft, { revision, agent }: Pin): void {
  if (revision > draft.state.lifecycle.invocation.revision)
    draft.add('invocation.repinned', { revision, agentVersion: agent.version });
}
