import { toNanos } from '@keelson/contracts';
import { toolOf, type GateTool } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { exhaustRun } from '../lifecycle/ending.ts';
import { fitCharge, standingsIn } from '../spending/holds.ts';
import { limitReached, timeLeftMs } from '../spending/limits.ts';
import { isBusy } from '../turns/state.ts';
import { parkIfSwitchedOff } from '../waits/kill-switches.ts';
import type { World } from '../world.ts';
import { clearToLeave } from './gate.ts';
import { isStalledByLimit, sendableCalls } from './order.ts';
import { argsOf, type Call } from './state.ts';

/** A worker that was frozen for longer than this between the commit and the send does not send. */
const SEND_WINDOW_MS = 5000;

/** A price is paid, and a call is added to running totals, with its first send. Tells whether there was money for it. */
function start(draft: Draft, call: Call, { resource }: GateTool, { rulebook, standings, definition }: World): boolean {
  const { state, now } = draft;
  const intent = { callId: call.id, sendBy: now + SEND_WINDOW_MS };
  const costNanos = call.sends === 0 ? toNanos(resource?.price?.usd ?? 0) : 0;
  const fit = costNanos > 0 ? fitCharge(state, costNanos, standingsIn(draft, standings)) : undefined;
  if (fit) {
    if (fit.fit === 'never' && !isBusy(state)) exhaustRun(draft, fit.stop, definition);
    else if (state.turn.awaitedBudget === null) draft.add('budget.awaited', { budget: fit.budget });
    return false;
  }
  draft.add('tool.started', {
    ...intent,
    charge: costNanos > 0 ? { tool: call.tool, costNanos } : undefined,
    tallies:
      call.sends === 0 ? rulebook.talliesFor(state.lifecycle.run.agent, call.tool, argsOf(call), now) : undefined,
  });
  return true;
}

/** Starts each call whose turn has come. */
export function dispatchCalls(draft: Draft, world: World): void {
  if (world.paused) return;
  const due = (): Call | undefined => sendableCalls(draft.state).find((call) => call.notBefore <= draft.now);
  for (let call = due(); call; call = due()) {
    if (!clearToLeave(draft, call, world)) continue;
    const tool = toolOf(world.definition, call);
    if (tool.act) tool.act(draft, call);
    else if (parkIfSwitchedOff(draft, world, { scope: 'tool', name: call.tool }, call.id)) continue;
    else if (!start(draft, call, tool, world)) return;
  }

  const { state } = draft;
  if (!isStalledByLimit(state)) return;
  exhaustRun(draft, limitReached(state, timeLeftMs(state) <= 0 ? 'seconds' : 'toolCalls'), world.definition);
}
