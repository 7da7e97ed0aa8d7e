import { toNanos, type EventData } from '@keelson/contracts';
import type { GateTool } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { awaitsConfirmation } from '../effects/confirmation.ts';
import { prepareSend } from '../effects/preconditions.ts';
import { exhaustRun } from '../lifecycle/ending.ts';
import { fitCharge, standingsIn } from '../spending/holds.ts';
import { limitReached, timeLeftMs } from '../spending/limits.ts';
import { isBusy } from '../turns/state.ts';
import { parkIfSwitchedOff } from '../waits/kill-switches.ts';
import type { World } from '../world.ts';
import { argsOf, type Call } from './call.ts';
import { turnAway } from './finish.ts';
import { clearToLeave } from './gate.ts';
import { isStalledByLimit, sendableCalls } from './order.ts';

/** A worker that was frozen for longer than this between the commit and the send does not send. */
const SEND_WINDOW_MS = 5000;

const TOOL_CHANGED =
  "The call did not run: the tool's definition has changed since it was proposed. Propose it again if it still fits.";

/** A price is paid, and a call is added to running totals, with its first send. Tells whether there was money for it. */
function start(
  draft: Draft,
  call: Call,
  tool: GateTool,
  terms: Partial<EventData<'tool.started'>>,
  world: World,
): boolean {
  const { state, now } = draft;
  const { rulebook, standings, definition } = world;
  const isFirst = call.sends === 0;
  const costNanos = isFirst ? toNanos(tool.resource?.price?.usd ?? 0) : 0;
  const fit = costNanos > 0 ? fitCharge(state, costNanos, standingsIn(draft, standings)) : undefined;
  if (fit) {
    if (fit.fit === 'never' && !isBusy(state)) exhaustRun(draft, fit.stop, definition);
    else if (state.turn.awaitedBudget === null) draft.add('budget.awaited', { budget: fit.budget });
    return false;
  }
  draft.add('tool.started', {
    callId: call.id,
    sendBy: now + SEND_WINDOW_MS,
    charge: costNanos > 0 ? { tool: call.tool, costNanos } : undefined,
    tallies: isFirst ? rulebook.talliesFor(state.lifecycle.run.agent, call.tool, argsOf(call), now) : undefined,
    ...terms,
  });
  return true;
}

/** Moves the call on in one way or another, unless money is short. */
function dispatch(draft: Draft, call: Call, world: World): boolean {
  const tool = world.definition.toolNamed(call.tool);
  if (!tool || tool.version !== call.version) turnAway(draft, call, { outcome: 'invalid', result: TOOL_CHANGED });
  else if (!clearToLeave(draft, call, world)) return true;
  else if (tool.act) tool.act(draft, call, world.definition);
  else if (!parkIfSwitchedOff(draft, world, { scope: 'tool', name: call.tool }, call.id)) {
    const terms = !awaitsConfirmation(draft, call, world) && prepareSend(draft, call, world);
    return !terms || start(draft, call, tool, terms, world);
  }
  return true;
}

/** Starts each call whose turn has come. */
export function dispatchCalls(draft: Draft, world: World): void {
  if (world.paused) return;
  const due = (): Call | undefined => sendableCalls(draft.state).find((call) => call.notBefore <= draft.now);
  for (let call = due(); call; call = due()) if (!dispatch(draft, call, world)) return;

  const { state } = draft;
  if (!isStalledByLimit(state)) return;
  exhaustRun(draft, limitReached(state, timeLeftMs(state) <= 0 ? 'seconds' : 'toolCalls'), world.definition);
}
