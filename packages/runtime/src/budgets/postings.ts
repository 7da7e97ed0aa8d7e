import { dayOf, type RunEvent } from '@keelson/contracts';
import { talliesOf, type Movement, type RunState } from '@keelson/engine';
import type { Posting, UsageEntry } from '@keelson/store';
import { quoted } from '../runs/filters.ts';
import { accountOf, marksOf, type Allowance, type Spender } from './allowances.ts';

export function spenderOf({ lifecycle: { run, invocation } }: RunState, keyId = invocation.keyId): Spender {
  return { tenant: '', agent: run.agent, user: quoted(run.user?.id) ?? '', key: keyId ?? '' };
}

export function usageOf(state: RunState, movement: Movement): UsageEntry {
  const { at, keyId, model = '', tool = '', held, spent, turns = 0, outputTokens = 0, estimated } = movement;
  const { agent, user, key } = spenderOf(state, keyId ?? '');
  return {
    day: dayOf(at),
    agent,
    model,
    tool,
    user,
    key,
    turns,
    tokens: spent.tokens,
    outputTokens,
    nanos: spent.usd,
    estimatedNanos: estimated ? spent.usd : 0,
    heldTokens: held.tokens,
    heldNanos: held.usd,
  };
}

/** One posting for each account that a budget reads, under the lowest of their amounts. */
export function budgetPostings(movement: Movement, usage: UsageEntry, allowances: readonly Allowance[]): Posting[] {
  const postings = new Map<string, Posting>();
  for (const allowance of allowances) {
    const { meter, scope, series } = allowance;
    const [spent, held] = [movement.spent[meter], movement.held[meter]];
    if (movement.tool !== undefined && meter === 'tokens') continue;
    const subject = scope === 'tenant' ? '' : usage[scope];
    const shared = scope !== 'user' || subject === '';
    const posting = postings.get(series) ?? {
      account: accountOf(allowance, usage.day),
      subject,
      shared,
      spent,
      held,
      gated: movement.isNew,
    };
    postings.set(series, posting);
    const amount = allowance.amountFor(subject);
    if (amount === undefined) continue;
    posting.ceiling = Math.min(posting.ceiling ?? Infinity, amount);
    if (spent > 0) posting.marks = [...(posting.marks ?? []), ...marksOf(allowance, amount)];
  }
  return [...postings.values()];
}

export const tallyAccount = (counter: string): string => `tally/${counter}`;

/** Doubles this large no longer hold every integer, and a ceiling that was rounded down could never be met. */
const ROUNDING = 1 + 2 ** -50;

/**
 * A commit that adds to the user's totals is refused if any that its verdicts could read has risen since.
 * That includes those that it does not add to, since one rule may read several.
 */
export function tallyPostings(
  state: RunState,
  events: readonly RunEvent[],
  read?: ReadonlyMap<string, number>,
): Posting[] {
  const tallies = talliesOf(events);
  const guarded = events.some(({ type, data }) => type === 'tool.started' && data.tallies) ? read : undefined;
  for (const counter of guarded?.keys() ?? []) tallies.set(counter, tallies.get(counter) ?? 0);
  return [...tallies].map(([counter, spent]) => {
    const before = guarded?.get(counter);
    const ceiling = before === undefined ? undefined : Math.floor((before + spent) * ROUNDING);
    const subject = spenderOf(state).user;
    return {
      account: tallyAccount(counter),
      subject,
      shared: false,
      spent,
      held: 0,
      ceiling,
      gated: ceiling !== undefined,
    };
  });
}
