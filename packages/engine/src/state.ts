import type { RunEvent } from '@keelson/contracts';
import { evolveCalls, NO_CALLS, type Calls } from './calls/state.ts';
import { evolveForcing, NOTHING_FORCED, type Forcing } from './context/forcing.ts';
import { EMPTY_CONTEXT, evolveContext, type Context } from './context/state.ts';
import { EMPTY_CONVERSATION, evolveConversation, type Conversation } from './conversation/state.ts';
import { evolveLifecycle, UNBORN, type Lifecycle } from './lifecycle/state.ts';
import { evolveRecords, NO_RECORDS, type Records } from './records/state.ts';
import { evolveSpending, NOTHING_SPENT, type Spending } from './spending/state.ts';
import { evolveTurn, FIRST_TURN, type Turn } from './turns/state.ts';
import { evolveWaits, NO_WAITS, type Waits } from './waits/state.ts';

/** What a run's events add up to. Each feature owns one slice, and evolves it from the state before the event. */
export interface RunState {
  readonly id: string;
  readonly seq: number;
  readonly at: number;
  readonly lifecycle: Lifecycle;
  readonly conversation: Conversation;
  readonly context: Context;
  readonly forcing: Forcing;
  readonly records: Records;
  readonly turn: Turn;
  readonly calls: Calls;
  readonly waits: Waits;
  readonly spending: Spending;
}

export function initialState(id: string): RunState {
  return {
    id,
    seq: 0,
    at: 0,
    lifecycle: UNBORN,
    conversation: EMPTY_CONVERSATION,
    context: EMPTY_CONTEXT,
    forcing: NOTHING_FORCED,
    records: NO_RECORDS,
    turn: FIRST_TURN,
    calls: NO_CALLS,
    waits: NO_WAITS,
    spending: NOTHING_SPENT,
  };
}

export function evolve(state: RunState, event: RunEvent): RunState {
  return {
    id: state.id,
    seq: event.seq,
    at: event.at,
    lifecycle: evolveLifecycle(state, event),
    conversation: evolveConversation(state, event),
    context: evolveContext(state, event),
    forcing: evolveForcing(state, event),
    records: evolveRecords(state, event),
    turn: evolveTurn(state, event),
    calls: evolveCalls(state, event),
    waits: evolveWaits(state, event),
    spending: evolveSpending(state, event),
  };
}

export const fold = (state: RunState, events: readonly RunEvent[]): RunState => events.reduce(evolve, state);
