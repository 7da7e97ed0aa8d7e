import { DEFAULT_LIMITS, type EventData, type Json, type RunEvent } from '@keelson/contracts';
import type { RunState } from '../state.ts';

export type Ending = EventData<'run.finished'>;

/** `tried` is the latest call whose compensation has been proposed. */
type Unwinding = EventData<'compensation.requested'> & { tried?: string };

export interface Lifecycle {
  readonly run: EventData<'run.created'>;
  readonly createdAt: number;
  readonly invocation: EventData<'invocation.started'> & { number: number };
  readonly cancel: EventData<'cancel.requested'> | null;
  readonly unwinding: Unwinding | null;
  readonly outcome: Ending | null;
  /** The latest answer, which outlasts the invocation that gave it. */
  readonly output: Json;
}

export const UNBORN: Lifecycle = {
  run: { agent: '', mode: 'live' },
  createdAt: 0,
  invocation: { number: 0, revision: 0, agentVersion: 0, limits: DEFAULT_LIMITS },
  cancel: null,
  unwinding: null,
  outcome: null,
  output: null,
};

export function evolveLifecycle({ lifecycle }: RunState, event: RunEvent): Lifecycle {
  switch (event.type) {
    case 'run.created':
      return { ...lifecycle, run: event.data, createdAt: event.at };
    case 'invocation.started':
      return { ...lifecycle, invocation: { ...event.data, number: lifecycle.invocation.number + 1 }, outcome: null };
    case 'invocation.repinned':
      return { ...lifecycle, invocation: { ...lifecycle.invocation, ...event.data } };
    case 'run.resumed':
      return {
        ...lifecycle,
        invocation: { ...lifecycle.invocation, limits: event.data.limits, deadline: event.data.deadline },
        outcome: null,
      };
    case 'cancel.requested':
      return { ...lifecycle, cancel: event.data, outcome: null };
    case 'compensation.requested':
      return { ...lifecycle, unwinding: event.data, cancel: null, outcome: null };
    case 'tool.proposed': {
      const { serves } = event.data;
      if (!lifecycle.unwinding || serves?.purpose !== 'compensation') return lifecycle;
      return { ...lifecycle, unwinding: { ...lifecycle.unwinding, tried: serves.callId } };
    }
    case 'run.finished': {
      const { output = lifecycle.output, status } = event.data;
      return {
        ...lifecycle,
        outcome: event.data,
        output,
        unwinding: status === 'exhausted' ? lifecycle.unwinding : null,
      };
    }
    default:
      return lifecycle;
  }
}
