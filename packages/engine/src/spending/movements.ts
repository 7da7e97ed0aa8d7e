import type { RunEvent } from '@keelson/contracts';
import type { RunState } from '../state.ts';
import type { Attempt } from '../turns/state.ts';
import type { Meter } from '../world.ts';
import { inputTokensOf, turnsOf } from './price.ts';

/** A change to what is spent and held, in nanos and tokens. It belongs to the day on which its attempt began. */
export interface Movement {
  at: number;
  keyId: string | undefined;
  model?: string;
  tool?: string;
  /** New spending must fit the budgets. A settlement is recorded whatever it is. */
  isNew: boolean;
  held: Record<Meter, number>;
  spent: Record<Meter, number>;
  turns?: number;
  outputTokens?: number;
  estimated?: boolean;
}

const NONE = { usd: 0, tokens: 0 };

const holdOf = (attempt: Attempt, sign: 1 | -1): Movement['held'] => ({
  usd: sign * attempt.holdNanos,
  tokens: sign * (attempt.inputTokens + attempt.maxOutputTokens),
});

/** The ledger is a projection: each hold opens with its request, and settles once with whatever ends the attempt. */
export function movementsOf(before: RunState, events: readonly RunEvent[]): Movement[] {
  const movements: Movement[] = [];
  let { attempt } = before.turn;
  let { keyId } = before.lifecycle.invocation;
  for (const event of events) {
    if (event.type === 'invocation.started') keyId = event.data.keyId;
    else if (event.type === 'model.requested') {
      attempt = { ...event.data, at: event.at };
      movements.push({
        at: attempt.at,
        keyId,
        model: attempt.model,
        isNew: true,
        held: holdOf(attempt, 1),
        spent: NONE,
      });
    } else if (attempt && (event.type === 'model.responded' || event.type === 'model.failed')) {
      const { usage, costNanos, estimated } = event.data;
      const spent = { usd: costNanos, tokens: inputTokensOf(usage) + usage.output };
      const turns = turnsOf(event);
      const held = holdOf(attempt, -1);
      movements.push({
        at: attempt.at,
        keyId,
        model: attempt.model,
        isNew: false,
        held,
        spent,
        turns,
        outputTokens: usage.output,
        estimated,
      });
    } else if (event.type === 'tool.started' && event.data.charge) {
      const { tool, costNanos } = event.data.charge;
      movements.push({ at: event.at, keyId, tool, isNew: true, held: NONE, spent: { usd: costNanos, tokens: 0 } });
    } else if (event.type === 'tool.finished' && event.data.refund) {
      const { tool, costNanos, at } = event.data.refund;
      movements.push({ at, keyId, tool, isNew: false, held: NONE, spent: { usd: -costNanos, tokens: 0 } });
    }
  }
  return movements;
}

/** The net change that the events make to each of the end user's running totals. */
export function talliesOf(events: readonly RunEvent[]): Map<string, number> {
  const net = new Map<string, number>();
  const add = (tallies: Record<string, number> | undefined, sign: 1 | -1): void => {
    for (const counter in tallies) net.set(counter, (net.get(counter) ?? 0) + sign * (tallies[counter] ?? 0));
  };
  for (const event of events) {
    if (event.type === 'tool.started') add(event.data.tallies, 1);
    else if (event.type === 'tool.finished') add(event.data.givenBack, -1);
  }
  return net;
}
