import { toNanos, toUsd } from '@keelson/contracts';
import type { PricedModel } from '../definition.ts';
import type { Draft } from '../draft.ts';
import type { Stop } from '../lifecycle/ending.ts';
import type { RunState } from '../state.ts';
import type { BudgetStanding, Meter } from '../world.ts';
import { limitReached } from './limits.ts';
import { dearestRates, nanosFor } from './price.ts';

/** With less room than this, a model could not finish a sentence or a call. */
const LEAST_USEFUL_OUTPUT = 64;

type Misfit =
  /** Only the open holds of other runs are in the way. */
  { fit: 'later'; budget: string } | { fit: 'never'; budget: string; stop: Stop };

export type Hold = Misfit | { fit: 'now'; maxOutputTokens: number; holdNanos: number };

interface Ceiling {
  meter: Meter;
  left: number;
  /** Absent for a limit of the run's own. */
  budget?: string;
}

function limitsLeft({ lifecycle, spending }: RunState): Ceiling[] {
  const { limits } = lifecycle.invocation;
  const { inputTokens, outputTokens, nanos } = spending.invocation;
  return [
    { meter: 'tokens', left: limits.tokens - inputTokens - outputTokens },
    { meter: 'usd', left: toNanos(limits.usd) - nanos },
  ];
}

function never(state: RunState, ceiling: Ceiling, needed: number): Misfit {
  return {
    fit: 'never',
    budget: ceiling.budget ?? `the run's limit on ${ceiling.meter}`,
    stop: stopAt(state, ceiling, needed),
  };
}

function stopAt(state: RunState, { meter, left, budget }: Ceiling, needed: number): Stop {
  const show = (amount: number): string => (meter === 'usd' ? `${toUsd(amount)} USD` : `${amount} tokens`);
  const detail = `has ${show(Math.max(0, left))} left, and the next step may need ${show(needed)}`;
  if (budget === undefined) return limitReached(state, meter, detail);
  return {
    reason: `The budget "${budget}" ${detail}. Resume the run once it is raised or its period starts anew.`,
    cause: { code: 'budget', budget },
  };
}

/** The worst case of the next attempt, with the cap on output lowered to what the tightest ceiling leaves. */
export function sizeHold(
  state: RunState,
  model: PricedModel,
  inputTokens: number,
  standings: readonly BudgetStanding[],
): Hold {
  const rates = dearestRates(model.price, inputTokens);
  const worstCase = (meter: Meter, outputTokens: number): number =>
    meter === 'tokens'
      ? inputTokens + outputTokens
      : nanosFor(inputTokens, rates.input) + nanosFor(outputTokens, rates.output);

  let cap = model.resource.maxOutputTokens;
  const least = Math.min(cap, LEAST_USEFUL_OUTPUT);
  for (const ceiling of [...limitsLeft(state), ...standings]) {
    const { meter, left } = ceiling;
    if (worstCase(meter, cap) <= left) continue;
    if (worstCase(meter, least) > left) return never(state, ceiling, worstCase(meter, least));
    const perToken = meter === 'tokens' ? 1 : rates.output * 1000;
    cap = Math.max(least, Math.floor((left - worstCase(meter, 0)) / perToken));
  }
  const crowded = standings.find(({ meter, left, held }) => worstCase(meter, cap) > left - held);
  return crowded
    ? { fit: 'later', budget: crowded.budget }
    : { fit: 'now', maxOutputTokens: cap, holdNanos: worstCase('usd', cap) };
}

/** What is in the way of a fixed price, if anything is. */
export function fitCharge(state: RunState, nanos: number, standings: readonly BudgetStanding[]): Misfit | undefined {
  const short = [...limitsLeft(state), ...standings].find(({ meter, left }) => meter === 'usd' && nanos > left);
  if (short) return never(state, short, nanos);
  const crowded = standings.find(({ meter, left, held }) => meter === 'usd' && nanos > left - held);
  return crowded && { fit: 'later', budget: crowded.budget };
}

/** The standings were read before this commit, so they lack the calls that it has already paid for. */
export function standingsIn({ events }: Draft, standings: readonly BudgetStanding[]): BudgetStanding[] {
  const paid = events.reduce(
    (sum, { type, data }) => sum + (type === 'tool.started' ? (data.charge?.costNanos ?? 0) : 0),
    0,
  );
  return standings.map((standing) =>
    standing.meter === 'usd' ? { ...standing, left: standing.left - paid } : standing,
  );
}
