import type {
  CallOutcome,
  EffectClass,
  EventData,
  JsonObject,
  Requirement,
  RunEvent,
  Verdict,
} from '@keelson/contracts';
import { narrow, type Selection } from '@keelson/policy';
import type { RunState } from '../state.ts';
import { extend, type Trail } from '../trail.ts';

export type CallEnd = Omit<EventData<'tool.finished'>, 'callId'>;

export interface Call {
  readonly id: string;
  /** Its own id, unless it is a part of a batch that was split. */
  readonly proposalId: string;
  readonly invocation: number;
  /** `new` has not reached the gate, `held` awaits approval, and `waiting` is behind any other wait. */
  readonly phase: 'new' | 'ready' | 'held' | 'sending' | 'waiting' | 'finished';

  /** As the proposer wrote them. */
  readonly wireId: string;
  readonly name: string;
  readonly arguments: string;
  readonly cutOff: boolean;

  /** As the gate read them. */
  readonly tool: string;
  readonly version: number | undefined;
  readonly effect: EffectClass | undefined;
  /** Of the whole batch; `argsOf` gives what is sent. */
  readonly args: JsonObject | undefined;
  readonly verdict: Verdict | undefined;
  /** The list whose items were judged one by one, and those of them that this part carries. */
  readonly each: string | undefined;
  readonly only: Selection | undefined;
  /** The requirements that reviewers have met. */
  readonly approval: readonly Requirement[];
  readonly editedTo: string | undefined;

  readonly sends: number;
  readonly tallies: Record<string, number> | undefined;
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

export const hadNoEffect = (outcome: CallOutcome): boolean =>
  outcome === 'error' || outcome === 'denied' || outcome === 'invalid' || outcome === 'cancelled';

export const argsOf = ({ args = {}, only }: Call): JsonObject => narrow(args, only);

/** Gathers the parts of each batch, which always stand next to each other. */
export function byProposal(calls: readonly Call[]): [Call, ...Call[]][] {
  const proposals: [Call, ...Call[]][] = [];
  for (const call of calls) {
    const last = proposals.at(-1);
    if (last?.[0].proposalId === call.proposalId) last.push(call);
    else proposals.push([call]);
  }
  return proposals;
}

export function callById({ calls }: RunState, id: string): Call {
  const call = calls.current.find((candidate) => candidate.id === id);
  if (!call) throw new Error(`The latest turn has no call ${id}`);
  return call;
}

function callsOf(state: RunState, { parts, stop }: EventData<'model.responded'>): Call[] {
  const proposed = parts.filter((part) => part.type === 'call');
  const idAt = (position: number): string => `t${state.spending.run.turns + 1}c${position + 1}`;
  return proposed.map((part, position) => ({
    id: idAt(position),
    proposalId: idAt(position),
    invocation: state.lifecycle.invocation.number,
    phase: 'new',
    wireId: part.wireId,
    name: part.name,
    arguments: part.arguments,
    cutOff: stop === 'length' && position === proposed.length - 1,
    tool: part.name,
    version: undefined,
    effect: undefined,
    args: undefined,
    verdict: undefined,
    each: undefined,
    only: undefined,
    approval: [],
    editedTo: undefined,
    sends: 0,
    tallies: undefined,
    notBefore: 0,
    uncertain: false,
    end: undefined,
  }));
}

function afterDecision(state: RunState, call: Call, data: EventData<'approval.decided'>): Call {
  if (data.decision === 'deny' || data.votesNeeded > 0) return call;
  const met = state.waits.open.find((wait) => wait.id === data.waitId)?.requirements ?? [];
  return { ...call, phase: 'ready', approval: [...call.approval, ...met] };
}

function evolveCall(state: RunState, call: Call, event: RunEvent): Call {
  switch (event.type) {
    case 'tool.proposed': {
      const { tool, version, effect, args, verdict } = event.data;
      return { ...call, phase: 'ready', tool, version, effect, args, verdict, each: verdict?.items?.each };
    }
    case 'tool.judged':
      return { ...call, verdict: event.data.verdict, each: event.data.verdict.items?.each };
    case 'approval.requested':
      return { ...call, phase: 'held' };
    case 'approval.edited': {
      const { args, shown: editedTo, verdict } = event.data;
      return { ...call, args, editedTo, verdict, each: verdict.items?.each, only: undefined, approval: [] };
    }
    case 'approval.decided':
      return afterDecision(state, call, event.data);
    case 'tool.started':
      return { ...call, phase: 'sending', sends: call.sends + 1, tallies: call.tallies ?? event.data.tallies };
    case 'tool.retrying':
      return {
        ...call,
        phase: 'ready',
        notBefore: event.data.at,
        uncertain: call.uncertain || event.data.delivered === 'maybe',
      };
    case 'wait.opened':
      return { ...call, phase: 'waiting', uncertain: call.uncertain || event.data.kind === 'unknown_outcome' };
    case 'wait.resolved':
      return { ...call, phase: 'ready', notBefore: 0 };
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
    case 'tool.split': {
      const { callId, each, parts } = event.data;
      const split = (call: Call): Call[] =>
        parts.map(({ callId: id, items }) => ({ ...call, id, only: { each, items } }));
      return { ...calls, current: calls.current.flatMap((call) => (call.id === callId ? split(call) : call)) };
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
