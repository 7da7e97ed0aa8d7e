import type { CallOutcome, EffectState, RunView } from '@keelson/contracts';
import type { RunState } from '../state.ts';
import { itemsOf } from '../trail.ts';
import { itemsOfCall } from './split.ts';
import { byProposal, type Call } from './state.ts';

type Effect = RunView['effects'][number];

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

/** A batch that was split is shown in the state of the part that most needs attention. */
const MOST_TELLING: readonly EffectState[] = [
  'unknown',
  'submitted',
  'proposed',
  'approved',
  'accepted',
  'failed',
  'completed',
  'denied',
  'invalid',
];

function effectState({ end, phase, uncertain }: Call): EffectState {
  if (end) return end.accepted ? 'accepted' : STATE_AFTER[end.outcome];
  if (phase === 'sending') return 'submitted';
  if (uncertain) return 'unknown';
  return phase === 'held' ? 'proposed' : 'approved';
}

function effectOf(parts: readonly [Call, ...Call[]]): Effect {
  const [{ proposalId: callId, tool, each }] = parts;
  const states = parts.map(effectState);
  const state = MOST_TELLING.find((candidate) => states.includes(candidate)) ?? 'not_started';
  if (each === undefined) return { callId, tool, state };
  const itemsIn = (wanted: EffectState): number =>
    parts.reduce((sum, part, index) => sum + (states[index] === wanted ? itemsOfCall(part).length : 0), 0);
  return {
    callId,
    tool,
    state,
    items: { completed: itemsIn('completed'), failed: itemsIn('failed'), denied: itemsIn('denied') },
  };
}

const allCalls = ({ calls }: RunState): Call[] => [...itemsOf(calls.past), ...calls.current];

/** What became of each call that could change the world. */
export function effectsOf(state: RunState): Effect[] {
  return byProposal(allCalls(state).filter((call) => call.effect !== undefined && call.effect !== 'read')).map(
    effectOf,
  );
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
