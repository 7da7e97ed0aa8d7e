import type { Call } from '../calls/call.ts';
import type { Draft } from '../draft.ts';
import { failOver } from '../effects/fallback.ts';
import type { Delivery } from '../facts.ts';
import type { Pin } from '../lifecycle/commands.ts';
import type { GateWorld } from '../world.ts';
import { callOfWait } from './approvals.ts';
import { closeWait } from './close.ts';
import { nextWaitId, type Wait } from './state.ts';

const PATIENCE_MS = 24 * 3_600_000;
const WAIT_MS = 72 * 3_600_000;
const LONGEST_PAUSE_MS = 60_000;

const giveUp = (draft: Draft, call: Call, why: string, world: GateWorld): void =>
  failOver(draft, call, { outcome: 'error', result: `The call did not reach the tool: ${why}` }, world);

/** Nothing was sent, and no retry is used up. A call that has been put off for long asks less often. */
export function defer(draft: Draft, call: Call, delivery: Delivery & { status: 'deferred' }, world: GateWorld): void {
  const { state, now } = draft;
  const { text: reason, retryAfterMs = 0, wait } = delivery;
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
  const waitedMs = now - (call.deferral?.since ?? now);
  if (waitedMs + retryAfterMs >= PATIENCE_MS) return giveUp(draft, call, reason, world);
  const pauseMs = Math.max(retryAfterMs, Math.min(waitedMs / 4, LONGEST_PAUSE_MS));
  draft.add('tool.deferred', { callId: call.id, reason, at: now + Math.ceil(pauseMs) });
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
