import type { Draft } from '../draft.ts';
import { exhaustRun } from '../lifecycle/ending.ts';
import { limitReached, timeLeftMs } from '../spending/limits.ts';
import type { World } from '../world.ts';
import { finishCall } from './finish.ts';
import { clearToLeave, toolOf } from './gate.ts';
import { isStalledByLimit, sendableCalls } from './order.ts';
import type { Call } from './state.ts';

/** A worker that was frozen for longer than this between the commit and the send does not send. */
const SEND_WINDOW_MS = 5000;

function dispatch(draft: Draft, call: Call, world: World): void {
  if (!clearToLeave(draft, call, world)) return;
  if (toolOf(world.definition, call).traits.builtIn) finishCall(draft, call, { outcome: 'ok', result: 'Noted.' });
  else draft.add('tool.started', { callId: call.id, sendBy: draft.now + SEND_WINDOW_MS });
}

/** Starts each call whose turn has come. */
export function dispatchCalls(draft: Draft, world: World): void {
  if (world.paused) return;
  const due = (): Call | undefined => sendableCalls(draft.state).find((call) => call.notBefore <= draft.now);
  for (let call = due(); call; call = due()) dispatch(draft, call, world);

  const { state } = draft;
  if (!isStalledByLimit(state)) return;
  exhaustRun(draft, limitReached(state, timeLeftMs(state) <= 0 ? 'seconds' : 'toolCalls'), world.definition);
}
