import { stringifyJson, type EventData, type Price, type RunEvent } from '@keelson/contracts';
import type { ModelResponse } from '../facts.ts';
import type { RunState } from '../state.ts';
import type { Attempt } from '../turns/state.ts';
import type { Meter } from '../world.ts';
import { costOf, inputTokensOf } from './price.ts';

type Charge = Pick<EventData<'model.responded'>, 'usage' | 'costNanos' | 'estimated' | 'overrunNanos'>;

export const NO_CHARGE: Charge = { usage: { input: 0, output: 0 }, costNanos: 0 };

/** For an attempt of which nothing came back. The provider may have billed up to the hold, and a ceiling must count that. */
export function estimateOf({ inputTokens, maxOutputTokens, holdNanos }: Attempt): Charge {
  return { usage: { input: inputTokens, output: maxOutputTokens }, costNanos: holdNanos, estimated: true };
}

export function chargeFor({ usage, parts }: ModelResponse, attempt: Attempt, price: Price): Charge {
  if (!usage) {
    const output = Math.min(Buffer.byteLength(stringifyJson(parts)), attempt.maxOutputTokens);
    const bound = { input: attempt.inputTokens, output };
    return { usage: bound, costNanos: costOf(bound, price), estimated: true };
  }
  const costNanos = costOf(usage, price);
  return { usage, costNanos, overrunNanos: costNanos > attempt.holdNanos ? costNanos - attempt.holdNanos : undefined };
}

/** A change to the ledger, in nanos and tokens. It belongs to the period in which its attempt began. */
export interface Movement {
  at: number;
  held: Record<Meter, number>;
  spent: Record<Meter, number>;
}

const holdOf = (attempt: Attempt, sign: 1 | -1): Movement['held'] => ({
  usd: sign * attempt.holdNanos,
  tokens: sign * (attempt.inputTokens + attempt.maxOutputTokens),
});

/** The ledger is a projection: each hold opens with its request, and settles once with whatever ends the attempt. */
export function movementsOf(before: RunState, events: readonly RunEvent[]): Movement[] {
  const movements: Movement[] = [];
  let { attempt } = before.turn;
  for (const event of events) {
    if (event.type === 'model.requested') {
      attempt = { ...event.data, at: event.at };
      movements.push({ at: attempt.at, held: holdOf(attempt, 1), spent: { usd: 0, tokens: 0 } });
    } else if (attempt && (event.type === 'model.responded' || event.type === 'model.failed')) {
      const { usage, costNanos } = event.data;
      const spent = { usd: costNanos, tokens: inputTokensOf(usage) + usage.output };
      movements.push({ at: attempt.at, held: holdOf(attempt, -1), spent });
    }
  }
  return movements;
}
