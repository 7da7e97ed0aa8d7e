import type { Price, Rates, RunEvent, TokenUsage } from '@keelson/contracts';

/** A dollar per million tokens is a thousand nanos per token. */
export const nanosFor = (tokens: number, usdPerMillion: number): number => Math.round(tokens * usdPerMillion * 1000);

export const inputTokensOf = ({ input, cacheRead = 0, cacheWrite = 0 }: TokenUsage): number =>
  input + cacheRead + cacheWrite;

export const turnsOf = (event: RunEvent): number => (event.type === 'model.responded' && !event.data.summary ? 1 : 0);

const tiersWithin = (price: Price, inputTokens: number): Rates[] => [
  price,
  ...(price.tiers ?? []).filter((tier) => inputTokens > tier.aboveInputTokens),
];

export function costOf(usage: TokenUsage, price: Price): number {
  const rates = tiersWithin(price, inputTokensOf(usage)).at(-1) ?? price;
  return (
    nanosFor(usage.input, rates.input) +
    nanosFor(usage.cacheRead ?? 0, rates.cacheRead ?? rates.input) +
    nanosFor(usage.cacheWrite ?? 0, rates.cacheWrite ?? rates.input) +
    nanosFor(usage.output, rates.output)
  );
}

/** The most that a token can cost in a request of at most this size. */
export function dearestRates(price: Price, inputTokens: number): Rates {
  const tiers = tiersWithin(price, inputTokens);
  return {
    input: Math.max(...tiers.map(({ input, cacheRead = 0, cacheWrite = 0 }) => Math.max(input, cacheRead, cacheWrite))),
    output: Math.max(...tiers.map(({ output }) => output)),
  };
}
