import type { EventData, RunEvent } from '@keelson/contracts';
import { takesIn } from '../conversation/unsent.ts';
import type { RunState } from '../state.ts';
import { extend, itemsOf, type Trail } from '../trail.ts';
import { isTurnedAway, isWrite, newCall, type Call } from './call.ts';
import { evolveCall, withFollowUp } from './evolve-call.ts';

export interface Calls {
  /** Those of the latest turn, in the order proposed. A follow-up stands before the call that it serves, until it ends. */
  readonly current: readonly Call[];
  readonly past: Trail<Call>;
  /** The follow-ups that have ended, unless they were reads. */
  readonly served: Trail<Call>;
  /** How many turns in a row, before the latest, had all their calls turned away. */
  readonly fruitlessTurns: number;
  /** When a call that is not a read last ended. What was read before then may be out of date. */
  readonly wroteAt: number;
}

export const NO_CALLS: Calls = { current: [], past: null, served: null, fruitlessTurns: 0, wroteAt: 0 };

export const allFinished = ({ current }: Calls): boolean => current.every((call) => call.phase === 'finished');

export const allCalls = ({ past, current, served }: Calls): Call[] => [
  ...itemsOf(past),
  ...current,
  ...itemsOf(served),
];

export const findCall = ({ calls }: RunState, id: string): Call | undefined =>
  calls.current.find((candidate) => candidate.id === id);

export function callById(state: RunState, id: string): Call {
  const call = findCall(state, id);
  if (!call) throw new Error(`The latest turn has no call ${id}`);
  return call;
}

function callsOf(state: RunState, { parts, stop }: EventData<'model.responded'>): Call[] {
  const proposed = parts.filter((part) => part.type === 'call');
  return proposed.map((part, position) =>
    newCall({
      id: `t${state.spending.run.turns + 1}c${position + 1}`,
      invocation: state.lifecycle.invocation.number,
      wireId: part.wireId,
      name: part.name,
      arguments: part.arguments,
      cutOff: stop === 'length' && position === proposed.length - 1,
      serves: undefined,
    }),
  );
}

export function forcedCalls({ lifecycle }: RunState, { seq, data }: RunEvent<'calls.forced'>): Call[] {
  const invocation = lifecycle.invocation.number;
  return data.calls.map((call, position) => {
    const id = `f${seq}c${position + 1}`;
    return newCall({ ...call, id, invocation, wireId: `forced_${id}`, cutOff: false, forced: true, serves: undefined });
  });
}

export function followUpCall(state: RunState, id: string, name: string, serves: Call['serves'], text = ''): Call {
  const invocation = state.lifecycle.invocation.number;
  return newCall({ id, invocation, wireId: '', name, arguments: text, cutOff: false, serves });
}

function afterFollowUpProposed(
  state: RunState,
  event: RunEvent<'tool.proposed'>,
  serves: NonNullable<Call['serves']>,
): Call[] {
  const { callId, tool } = event.data;
  const followUp = evolveCall(state, followUpCall(state, callId, tool, serves), event);
  if (serves.purpose === 'compensation') return [...state.calls.current, followUp];
  return state.calls.current.flatMap((call) =>
    call.id === serves.callId ? [followUp, withFollowUp(call, callId, serves.purpose)] : call,
  );
}

function afterFinish({ calls }: RunState, ended: Call, at: number): Calls {
  const wroteAt = isWrite(ended) ? at : calls.wroteAt;
  if (!ended.serves)
    return { ...calls, wroteAt, current: calls.current.map((call) => (call.id === ended.id ? ended : call)) };
  const current = calls.current
    .filter(({ id }) => id !== ended.id)
    .map((call) =>
      call.followUp?.id === ended.proposalId ? { ...call, followUp: { ...call.followUp, heard: ended } } : call,
    );
  return { ...calls, wroteAt, current, served: isWrite(ended) ? extend(calls.served, [ended]) : calls.served };
}

/** What a whole batch has added to running totals stays there, whatever becomes of its parts. */
function partsOf(call: Call, { each, parts }: EventData<'tool.split'>): Call[] {
  const kept = { ...call, each, tallies: undefined, charge: undefined };
  return parts.map(({ callId: id, items, againAt }) => {
    const part = { ...kept, id, only: { each, items } };
    if (againAt === undefined) return part;
    const { proposalId, tool, version, effect, args, verdict, only, approval, editedTo } = part;
    const judged = { proposalId, tool, version, effect, args, verdict, each, only, approval, editedTo };
    return { ...newCall(part), ...judged, phase: 'ready', notBefore: againAt, itemRetries: call.itemRetries + 1 };
  });
}

function turnedOver({ calls, conversation }: RunState): Calls {
  const [first] = calls.current;
  if (!first) return calls;
  const fruitless = calls.current.every(isTurnedAway) && conversation.inbox.length === 0;
  const fruitlessTurns = first.forced ? calls.fruitlessTurns : fruitless ? calls.fruitlessTurns + 1 : 0;
  return { ...calls, current: [], past: extend(calls.past, calls.current), fruitlessTurns };
}

export function evolveCalls(state: RunState, event: RunEvent): Calls {
  const { calls } = state;
  switch (event.type) {
    case 'model.responded':
      return { ...calls, current: callsOf(state, event.data) };
    case 'model.requested':
    case 'context.compacted':
      return turnedOver(state);
    case 'calls.forced':
      return takesIn(event) ? { ...turnedOver(state), current: forcedCalls(state, event) } : calls;
    case 'tool.split': {
      const { data } = event;
      return {
        ...calls,
        current: calls.current.flatMap((call) => (call.id === data.callId ? partsOf(call, data) : call)),
      };
    }
    case 'tool.finished':
      return afterFinish(state, evolveCall(state, callById(state, event.data.callId), event), event.at);
    default: {
      if (!('callId' in event.data)) return calls;
      if (event.type === 'tool.proposed' && event.data.serves) {
        return { ...calls, current: afterFollowUpProposed(state, event, event.data.serves) };
      }
      const { callId } = event.data;
      return {
        ...calls,
        current: calls.current.map((call) => (call.id === callId ? evolveCall(state, call, event) : call)),
      };
    }
  }
}
