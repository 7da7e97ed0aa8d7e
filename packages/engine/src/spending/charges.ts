import { stringifyJson, type EventData, type Price } from '@keelson/contracts';
import type { ModelResponse } from '../facts.ts';
import type { Attempt } from '../turns/state.ts';
import { costOf } from './price.ts';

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
