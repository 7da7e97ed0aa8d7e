import { dayOf, periodOf, stringifyJson, toUsd, type BudgetAlert, type RunEvent } from '@keelson/contracts';
import type { RunState } from '@keelson/engine';
import { marksOf, type Allowance } from '../budgets/allowances.ts';
import { spenderOf } from '../budgets/postings.ts';
import { shownValue } from '../budgets/usage.ts';
import type { Configuration } from '../resources/configuration.ts';
import { address, type Addressed, type Bundle } from './subscribers.ts';

/** What the ledger announces, once, when an account's spending passes a mark. */
export type Mark = { account: string; subject: string; mark: number | bigint; spent: number | bigint };

function amountsOf({ meter }: Allowance, amount: number | undefined): BudgetAlert['limit'] {
  if (amount === undefined) return {};
  return meter === 'usd' ? { usd: toUsd(amount) } : { tokens: amount };
}

function alertOf({ budget, scope, period }: Allowance, subject: string, during: string): Omit<BudgetAlert, 'limit'> {
  return { budget, scope, subject: shownValue(scope, subject), period, during };
}

/** Budgets share accounts, so a mark can be the threshold of several, or of none if its budget has changed since. */
export function thresholdNotices(configuration: Configuration, { account, subject, mark, spent }: Mark): Bundle {
  const sharing = configuration.allowances.filter(({ series }) => account.startsWith(`${series}/`));
  const timestamp = new Date().toISOString();
  const notices = sharing.flatMap((one) => {
    const amount = one.amountFor(subject);
    const percent = amount === undefined ? undefined : one.alertAt[marksOf(one, amount).indexOf(Number(mark))];
    if (percent === undefined) return [];
    const allowance = {
      ...alertOf(one, subject, account.slice(one.series.length + 1)),
      limit: amountsOf(one, amount),
      percent,
      spent: amountsOf(one, Number(spent)),
    };
    return address(configuration, { type: 'budget.threshold', timestamp, data: { allowance } });
  });
  return { endUser: sharing[0]?.scope === 'user' && subject !== '' ? subject : undefined, notices };
}

/** Holds keep spending just short of a budget, so it counts as exhausted when it first stops a run. */
export function exhaustionNotices(
  configuration: Configuration,
  state: RunState,
  { at, data: { cause } }: RunEvent<'run.finished'>,
): Addressed[] {
  if (cause?.code !== 'budget') return [];
  const meters = configuration.allowances.filter(({ budget }) => budget === cause.budget);
  const [first] = meters;
  if (!first) return [];
  const subject = spenderOf(state)[first.scope];
  const during = periodOf(first.period, dayOf(at));
  const limit: BudgetAlert['limit'] = {};
  for (const meter of meters) Object.assign(limit, amountsOf(meter, meter.amountFor(subject)));
  const allowance = { ...alertOf(first, subject, during), limit };
  return address(
    configuration,
    { type: 'budget.exhausted', timestamp: new Date(at).toISOString(), data: { allowance } },
    // The amounts are part of the key, since a budget that was raised can run out again.
    { account: `exhausted/${first.budget}/${during}/${stringifyJson(limit)}`, subject },
  );
}
