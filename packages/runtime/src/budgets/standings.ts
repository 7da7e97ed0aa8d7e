import { dayOf } from '@keelson/contracts';
import type { BudgetStanding, RunState } from '@keelson/engine';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { accountOf } from './allowances.ts';
import { spenderOf, tallyAccount } from './postings.ts';

interface Balance {
  spent: number;
  held: number;
}

function readAccounts(
  { database }: Runtime,
  tenantId: string,
  wanted: readonly { account: string; subject: string }[],
): Promise<Balance[]> {
  const columns = [wanted.map(({ account }) => account), wanted.map(({ subject }) => subject)];
  return database.rows('read_accounts', 'SELECT * FROM read_accounts($1, $2, $3)', [tenantId, ...columns]);
}

/** How each budget that covers the run stands. */
export async function readStandings(
  runtime: Runtime,
  { tenantId, allowances }: Configuration,
  state: RunState,
  now: number,
): Promise<BudgetStanding[]> {
  const spender = spenderOf(state);
  const covering = allowances.flatMap((allowance) => {
    const subject = spender[allowance.scope];
    const amount = allowance.amountFor(subject);
    return amount === undefined ? [] : { ...allowance, account: accountOf(allowance, dayOf(now)), subject, amount };
  });
  const balances = await readAccounts(runtime, tenantId, covering);
  return covering.map(({ budget, meter, amount }, index) => {
    const { spent = 0, held = 0 } = balances[index] ?? {};
    return { budget, meter, left: amount - spent, held };
  });
}

export const NO_COUNTERS: ReadonlyMap<string, number> = new Map();

/** The running totals of the run's end user. A run without one has none, so rules that read them cannot allow. */
export async function readCounters(
  runtime: Runtime,
  { tenantId, rulebook }: Configuration,
  state: RunState,
  now: number,
): Promise<ReadonlyMap<string, number>> {
  const { agent, user: subject } = spenderOf(state);
  const counters = subject === '' ? [] : rulebook.countersFor(agent, now);
  if (counters.length === 0) return NO_COUNTERS;
  const balances = await readAccounts(
    runtime,
    tenantId,
    counters.map((counter) => ({ account: tallyAccount(counter), subject })),
  );
  return new Map(counters.map((counter, index) => [counter, balances[index]?.spent ?? 0]));
}
