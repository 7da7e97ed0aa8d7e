import {
  dayOf,
  periodOf,
  toUsd,
  type AllowanceView,
  type BudgetResource,
  type BudgetStandingView,
  type Page,
  type PageQuery,
} from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { mapPage } from '../pages.ts';
import type { Runtime } from '../runtime.ts';
import { shownValue, sumUsage, type UsageSum } from './usage.ts';

function firstDayOf({ period }: BudgetResource): string | undefined {
  if (period === 'total') return undefined;
  const current = periodOf(period, dayOf(Date.now()));
  return period === 'day' ? current : `${current}-01`;
}

function viewStanding(sum: Partial<UsageSum> = {}): BudgetStandingView {
  const { nanos = 0, tokens = 0, held_nanos: heldNanos = 0, held_tokens: heldTokens = 0 } = sum;
  return { spent: { usd: toUsd(nanos), tokens }, held: { usd: toUsd(heldNanos), tokens: heldTokens } };
}

export async function readStanding(
  runtime: Runtime,
  tenantId: string,
  budget: BudgetResource,
): Promise<BudgetStandingView> {
  const { items } = await sumUsage(runtime, tenantId, { groupBy: [], from: firstDayOf(budget), limit: 1 });
  return viewStanding(items[0]);
}

/** How a budget stands for each agent, user or key that has spent in its current period. */
export async function listAllowances(
  runtime: Runtime,
  { tenantId, revision }: Caller,
  name: string,
  page: PageQuery,
): Promise<Page<AllowanceView>> {
  const budget = (await runtime.configurations.at(tenantId, revision)).require('Budget', name);
  const { scope, overrides = {}, usd, tokens } = budget;
  const sums = await sumUsage(runtime, tenantId, {
    ...page,
    groupBy: scope === 'tenant' ? [] : [scope],
    from: firstDayOf(budget),
  });
  return mapPage(sums, (sum) => {
    const subject = shownValue(scope, sum.place[0]);
    const own = subject !== null && Object.hasOwn(overrides, subject) ? overrides[subject] : undefined;
    return { subject, limit: { usd, tokens, ...own }, ...viewStanding(sum) };
  });
}
