import { budgetPeriod, toNanos, type BudgetPeriod, type BudgetResource } from '@keelson/contracts';
import type { Meter, Movement } from '@keelson/engine';
import type { Posting } from '@keelson/store';

/** One meter of a budget, in nanos or tokens. */
export interface Ceiling {
  budget: string;
  meter: Meter;
  period: BudgetPeriod;
  amount: number;
}

const METERS: readonly Meter[] = ['usd', 'tokens'];

export function ceilingsOf(budgets: readonly BudgetResource[]): Ceiling[] {
  return budgets.flatMap(({ name: budget, period, usd, tokens }): Ceiling[] => [
    ...(usd === undefined ? [] : [{ budget, period, meter: 'usd' as const, amount: toNanos(usd) }]),
    ...(tokens === undefined ? [] : [{ budget, period, meter: 'tokens' as const, amount: tokens }]),
  ]);
}

export const dayOf = (epochMs: number): string => new Date(epochMs).toISOString().slice(0, 10);

export function accountOf(meter: Meter, period: BudgetPeriod, day: string): string {
  return `${meter}/${period === 'total' ? period : period === 'day' ? day : day.slice(0, 7)}`;
}

function lowest(ceilings: readonly Ceiling[], meter: Meter, period: BudgetPeriod): number | undefined {
  const amounts = ceilings
    .filter((ceiling) => ceiling.meter === meter && ceiling.period === period)
    .map(({ amount }) => amount);
  return amounts.length > 0 ? Math.min(...amounts) : undefined;
}

/**
 * Every period has its account whether or not a budget names it, so a new budget counts what was spent before it.
 * Only a new hold is checked: what was spent is always recorded.
 */
export function postingsOf(movements: readonly Movement[], ceilings: readonly Ceiling[]): Posting[] {
  const postings: Posting[] = [];
  for (const { at, held, spent } of movements) {
    const day = dayOf(at);
    for (const meter of METERS) {
      for (const period of budgetPeriod.options) {
        const ceiling = held.tokens > 0 ? lowest(ceilings, meter, period) : undefined;
        postings.push({ account: accountOf(meter, period, day), spent: spent[meter], held: held[meter], ceiling });
      }
    }
  }
  return postings;
}
