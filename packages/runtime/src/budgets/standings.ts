import { budgetPeriod, toUsd, type BudgetPeriod, type BudgetStandingView, type Resource } from '@keelson/contracts';
import type { BudgetStanding, Meter } from '@keelson/engine';
import type { Runtime } from '../runtime.ts';
import { accountOf, dayOf, type Ceiling } from './accounts.ts';

type Balances = (meter: Meter, period: BudgetPeriod) => { spent: number; held: number };

async function readBalances({ database }: Runtime, tenantId: string): Promise<Balances> {
  const today = dayOf(Date.now());
  const accounts = budgetPeriod.options.flatMap((period) => [
    accountOf('usd', period, today),
    accountOf('tokens', period, today),
  ]);
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.account.findMany({ where: { tenantId, account: { in: accounts } } }),
  );
  return (meter, period) => {
    const row = rows.find(({ account }) => account === accountOf(meter, period, today));
    return { spent: Number(row?.spent ?? 0), held: Number(row?.held ?? 0) };
  };
}

export async function readStandings(
  runtime: Runtime,
  tenantId: string,
  ceilings: readonly Ceiling[],
): Promise<BudgetStanding[]> {
  const balanceOf = await readBalances(runtime, tenantId);
  return ceilings.map(({ budget, meter, period, amount }) => {
    const { spent, held } = balanceOf(meter, period);
    return { budget, meter, left: amount - spent, held };
  });
}

/** Adds to each budget what is spent and held in its current period. */
export async function withStandings<View extends Resource>(
  runtime: Runtime,
  tenantId: string,
  views: View[],
): Promise<(View & Partial<BudgetStandingView>)[]> {
  const balanceOf = await readBalances(runtime, tenantId);
  return views.map((view) => {
    if (view.kind !== 'Budget') return view;
    const [money, tokens] = [balanceOf('usd', view.period), balanceOf('tokens', view.period)];
    return {
      ...view,
      spent: { usd: toUsd(money.spent), tokens: tokens.spent },
      held: { usd: toUsd(money.held), tokens: tokens.held },
    };
  });
}
