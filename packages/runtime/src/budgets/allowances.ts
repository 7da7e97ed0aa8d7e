import {
  periodOf,
  toNanos,
  type BudgetPeriod,
  type BudgetResource,
  type BudgetScope,
  type TenantCap,
} from '@keelson/contracts';
import type { Meter } from '@keelson/engine';
import { quoted } from '../runs/filters.ts';

/** Who spends, as the ledger names them. An empty text stands for none, so runs without a user share an allowance. */
export type Spender = Record<BudgetScope, string>;

/** One meter of a budget or of an operator's cap, in nanos or tokens. */
export interface Allowance {
  budget: string;
  meter: Meter;
  scope: BudgetScope;
  period: BudgetPeriod;
  /** `METER/SCOPE/PERIOD`. Allowances of one series read the same accounts. */
  series: string;
  alertAt: readonly number[];
  amountFor(subject: string): number | undefined;
}

const METERS: readonly Meter[] = ['usd', 'tokens'];

const subjectOf = (scope: BudgetScope, name: string): string => (scope === 'user' ? (quoted(name) ?? '') : name);

function allowancesOfBudget(budget: Omit<BudgetResource, 'kind'>): Allowance[] {
  const { name, scope, period, alertAt, overrides = {} } = budget;
  const own = new Map(Object.entries(overrides).map(([subject, amounts]) => [subjectOf(scope, subject), amounts]));
  const meters = METERS.filter((meter) => [budget, ...own.values()].some((amounts) => amounts[meter] !== undefined));
  return meters.map((meter) => ({
    budget: name,
    meter,
    scope,
    period,
    series: `${meter}/${scope}/${period}`,
    alertAt,
    amountFor(subject): number | undefined {
      const amount = own.get(subject)?.[meter] ?? budget[meter];
      return meter === 'usd' && amount !== undefined ? toNanos(amount) : amount;
    },
  }));
}

/** No resource's name has a slash, so a tenant cannot pass a budget off as a cap. */
export function allowancesOf(budgets: readonly BudgetResource[], caps: readonly TenantCap[]): Allowance[] {
  const capped = caps.map((cap) => ({
    ...cap,
    name: `operator/${cap.period}`,
    scope: 'tenant' as const,
    alertAt: [80],
  }));
  return [...budgets, ...capped].flatMap(allowancesOfBudget);
}

export const accountOf = ({ series, period }: Allowance, day: string): string => `${series}/${periodOf(period, day)}`;

export const marksOf = ({ alertAt }: Allowance, amount: number): number[] =>
  alertAt.map((percent) => Math.ceil((amount * percent) / 100));
