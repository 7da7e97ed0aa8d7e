import type { CallOutcome, EffectState, RunView } from '@keelson/contracts';
import type { RunState } from '../state.ts';
import { itemsOf } from '../trail.ts';
import type { Call } from './state.ts';

const STATE_AFTER: Record<CallOutcome, EffectState> = {
  ok: 'completed',
  empty: 'completed',
  error: 'failed',
  timeout: 'unknown',
  unknown: 'unknown',
  denied: 'denied',
  invalid: 'invalid',
  cancelled: 'not_started',
};

function effectState({ end, phase, uncertain }: Call): EffectState {
  if (end) return end.accepted ? 'accepted' : STATE_AFTER[end.outcome];
  if (phase === 'sending') return 'submitted';
  if (uncertain) return 'unknown';
  return phase === 'ready' ? 'approved' : 'proposed';
}

const allCalls = ({ calls }: RunState): Call[] => [...itemsOf(calls.past), ...calls.current];

/** What became of each call that could change the world. */
export function effectsOf(state: RunState): RunView['effects'] {
  return allCalls(state)
    .filter((call) => call.effect !== undefined && call.effect !== 'read')
    .map((call) => ({ callId: call.id, tool: call.tool, state: effectState(call) }));
}

export function progressOf(state: RunState): NonNullable<RunView['progress']> {
  const calls = allCalls(state).filter((call) => call.invocation === state.lifecycle.invocation.number);
  return {
    done: calls.flatMap(({ id, tool, end }) => (end ? { callId: id, tool, outcome: end.outcome } : [])),
    remaining: calls.flatMap((call) =>
      call.end ? [] : { callId: call.id, tool: call.tool, arguments: call.arguments },
    ),
  };
}
