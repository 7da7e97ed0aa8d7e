import type { EffectClass, EventData, JsonObject, MatchedRule, RunEvent, Verdict } from '@keelson/contracts';
import type { RunState } from '../state.ts';
import { extend, type Trail } from '../trail.ts';

export type CallEnd = Omit<EventData<'tool.finished'>, 'callId'>;

export interface Call {
  readonly id: string;
  readonly invocation: number;
  /** `new` has not reached the gate, `held` awaits approval, and `unknown` awaits a person's word on what happened. */
  readonly phase: 'new' | 'ready' | 'held' | 'sending' | 'unknown' | 'finished';

  /** As the proposer wrote them. */
  readonly wireId: string;
  readonly name: string;
  readonly arguments: string;
  readonly cutOff: boolean;

  /** As the gate read them. */
  readonly tool: string;
  readonly effect: EffectClass | undefined;
  readonly args: JsonObject | undefined;
  readonly verdict: Verdict | undefined;
  readonly approval: { rules: readonly MatchedRule[]; votes: number } | undefined;

  readonly sends: number;
  readonly notBefore: number;
  /** Whether an earlier send may have reached the tool. */
  readonly uncertain: boolean;
  readonly end: CallEnd | undefined;
}

export interface Calls {
  /** Those of the latest turn, in the order proposed. */
  readonly current: readonly Call[];
  readonly past: Trail<Call>;
  /** How many turns in a row, before the latest, had all their calls turned away. */
  readonly fruitlessTurns: number;
}

export const NO_CALLS: Calls = { current: [], past: null, fruitlessTurns: 0 };

export const allFinished = ({ current }: Calls): boolean => current.every((call) => call.phase === 'finished');
export const isTurnedAway = ({ end }: Call): boolean => end?.outcome === 'denied' || end?.outcome === 'invalid';
export const mayHaveHappened = (call: Call): boolean =>
  call.effect !== 'read' && (call.uncertain || call.phase === 'sending');

export function callById({ calls }: RunState, id: string): Call {
  const call = calls.current.find((candidate) => candidate.id === id);
  if (!call) throw new Error(`The latest turn has no call ${id}`);
  return call;
}

function callsOf(state: RunState, { parts, stop }: EventData<'model.responded'>): Call[] {
  const proposed = parts.filter((part) => part.type === 'call');
  return proposed.map((part, position) => ({
    id: `t${state.spending.run.turns + 1}c${position + 1}`,
    invocation: state.lifecycle.invocation.number,
    phase: 'new',
    wireId: part.wireId,
    name: part.name,
    arguments: part.arguments,
    cutOff: stop === 'length' && position === proposed.length - 1,
    tool: part.name,
    effect: undefined,
    args: undefined,
    verdict: undefined,
    approval: undefined,
    sends: 0,
    notBefore: 0,
    uncertain: false,
    end: undefined,
  }));
}

function afterDecision(state: RunState, call: Call, data: EventData<'approval.decided'>): Call {
  if (data.decision === 'deny' || data.votesNeeded > 0) return call;
  const votes = state.waits.open.find((wait) => wait.id === data.waitId)?.quorum ?? 1;
  return { ...call, phase: 'ready', approval: { rules: call.verdict?.rules ?? [], votes } };
}

function evolveCall(state: RunState, call: Call, event: RunEvent): Call {
  switch (event.type) {
    case 'tool.proposed': {
      const { tool, effect, args, verdict } = event.data;
      return { ...call, phase: 'ready', tool, effect, args, verdict };
    }
    case 'tool.judged':
      return { ...call, verdict: event.data.verdict };
    case 'approval.requested':
      return { ...call, phase: 'held' };
    case 'approval.decided':
      return afterDecision(state, call, event.data);
    case 'tool.started':
      return { ...call, phase: 'sending', sends: call.sends + 1 };
    case 'tool.retrying':
      return {
        ...call,
        phase: 'ready',
        notBefore: event.data.at,
        uncertain: call.uncertain || event.data.delivered === 'maybe',
      };
    case 'wait.opened':
      return { ...call, phase: 'unknown', uncertain: true };
    case 'wait.resolved':
      return event.data.resolution === 'send_again' ? { ...call, phase: 'ready', notBefore: 0 } : call;
    case 'tool.finished':
      return { ...call, phase: 'finished', end: event.data };
    default:
      return call;
  }
}

export function evolveCalls(state: RunState, event: RunEvent): Calls {
  const { calls } = state;
  switch (event.type) {
    case 'model.responded':
      return { ...calls, current: callsOf(state, event.data) };
    case 'model.requested': {
      if (calls.current.length === 0) return calls;
      const fruitless = calls.current.every(isTurnedAway) && state.conversation.inbox.length === 0;
      return {
        current: [],
        past: extend(calls.past, calls.current),
        fruitlessTurns: fruitless ? calls.fruitlessTurns + 1 : 0,
      };
    }
    default: {
      if (!('callId' in event.data)) return calls;
      const { callId } = event.data;
      return {
        ...calls,
        current: calls.current.map((call) => (call.id === callId ? evolveCall(state, call, event) : call)),
      };
    }
  }
}
