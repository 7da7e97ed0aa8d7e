import type { Queryable } from '../database.ts';
import type { Commit, UsageEntry } from './commit.ts';
import { netPostings, netUsage } from './netting.ts';

/** What a tombstone keeps of a run. It names no end user, since the text is signed and so can never change. */
interface Spend {
  usage: Omit<UsageEntry, 'user'>[];
  tallies: { account: string; spent: number }[];
}

interface Row {
  run_id: string;
  end_user: string;
  spend: Spend;
}

const NEXT_TOMBSTONES = `
  SELECT run_id, end_user, spend::json FROM tombstones WHERE $1::uuid IS NULL OR run_id > $1 ORDER BY run_id LIMIT 1000`;

const RESTORE = 'SELECT add_usage($1, 0::smallint, $2), post_to_ledger($1, 0::smallint, $3)';

/** Of the projection of a whole log, made without budgets: their accounts follow from the usage. */
export function spendText({ usage, postings }: Commit): string {
  const spend: Spend = {
    usage: netUsage(usage).map(({ user: _, ...entry }) => entry),
    tallies: postings.map(({ account, spent }) => ({ account, spent })),
  };
  return JSON.stringify(spend);
}

export async function restoreErasedSpend(connection: Queryable, tenantId: string): Promise<void> {
  for (let last: string | undefined; ;) {
    const rows = await connection.rows<Row>('next_tombstones', NEXT_TOMBSTONES, [last]);
    if (rows.length === 0) return;
    last = rows.at(-1)?.run_id;
    const usage = rows.flatMap(({ spend, end_user: user }) => spend.usage.map((entry) => ({ ...entry, user })));
    const postings = rows.flatMap(({ spend, end_user: subject }) =>
      spend.tallies.map((tally) => ({ ...tally, subject, shared: false, held: 0, gated: false })),
    );
    const sums = [netUsage(usage), netPostings(postings)];
    await connection.rows('restore_spend', RESTORE, [tenantId, ...sums.map((list) => JSON.stringify(list))]);
  }
}
