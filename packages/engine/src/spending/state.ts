import type { RunEvent } from '@keelson/contracts';
import { isLeaseActor } from '../actors.ts';
import { callById } from '../calls/state.ts';
import type { RunState } from '../state.ts';
import { isBusy } from '../turns/state.ts';
import { inputTokensOf, turnsOf } from './price.ts';

export interface Totals {
  readonly turns: number;
  readonly toolCalls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly nanos: number;
}

export interface Spending {
  readonly run: Totals;
  readonly invocation: Totals;
  /** Time of this invocation in which a model request or a call was in flight. */
  readonly workedMs: number;
  /** The latest event of a lease holder. */
  readonly tick: { actor: string; at: number };
}

const ZERO: Totals = { turns: 0, toolCalls: 0, inputTokens: 0, outputTokens: 0, nanos: 0 };

export const NOTHING_SPENT: Spending = { run: ZERO, invocation: ZERO, workedMs: 0, tick: { actor: '', at: 0 } };

function sum(left: Totals, right: Totals): Totals {
  return {
    turns: left.turns + right.turns,
    toolCalls: left.toolCalls + right.toolCalls,
    inputTokens: left.inputTokens + right.inputTokens,
    outputTokens: left.outputTokens + right.outputTokens,
    nanos: left.nanos + right.nanos,
  };
}

function spentBy(state: RunState, event: RunEvent): Totals | undefined {
  if (event.type === 'tool.started') {
    const nanos = event.data.charge?.costNanos ?? 0;
    const { sends, serves } = callById(state, event.data.callId);
    return sends === 0 ? { ...ZERO, toolCalls: serves ? 0 : 1, nanos } : undefined;
  }
  if (event.type === 'tool.finished') return event.data.refund && { ...ZERO, nanos: -event.data.refund.costNanos };
  if (event.type !== 'model.responded' && event.type !== 'model.failed') return undefined;
  const { usage, costNanos } = event.data;
  const turns = turnsOf(event);
  return { turns, toolCalls: 0, inputTokens: inputTokensOf(usage), outputTokens: usage.output, nanos: costNanos };
}

/** The time between one lease holder's death and the next one's first event was not work. */
function withClock(state: RunState, { actor, at }: RunEvent): Spending {
  const { spending } = state;
  const { tick } = spending;
  if (!isLeaseActor(actor) || (actor === tick.actor && at === tick.at)) return spending;
  const elapsedMs = actor === tick.actor && isBusy(state) ? Math.max(0, at - tick.at) : 0;
  return { ...spending, workedMs: spending.workedMs + elapsedMs, tick: { actor, at } };
}

export function evolveSpending(state: RunState, event: RunEvent): Spending {
  if (event.type === 'invocation.started') return { ...state.spending, invocation: ZERO, workedMs: 0 };
  const spending = withClock(state, event);
  const spent = spentBy(state, event);
  return spent ? { ...spending, run: sum(spending.run, spent), invocation: sum(spending.invocation, spent) } : spending;
}
