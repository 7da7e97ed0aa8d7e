import { USAGE_AMOUNTS, type Posting, type UsageEntry } from './commit.ts';

function net<Row extends object>(
  rows: readonly Row[],
  keyOf: (row: Row) => string,
  add: (sum: Row, row: Row) => void,
): Row[] {
  const sums = new Map<string, Row>();
  for (const row of rows) {
    const key = keyOf(row);
    const sum = sums.get(key);
    if (sum) add(sum, row);
    else sums.set(key, { ...row });
  }
  return [...sums.values()];
}

/** One posting for each account, under the lowest ceiling that any names. */
export function netPostings(postings: readonly Posting[]): Posting[] {
  return net(
    postings,
    ({ account, subject }) => `${account} ${subject}`,
    (sum, posting) => {
      sum.spent += posting.spent;
      sum.held += posting.held;
      sum.gated ||= posting.gated;
      sum.marks ??= posting.marks;
      if (posting.ceiling !== undefined) sum.ceiling = Math.min(sum.ceiling ?? Infinity, posting.ceiling);
    },
  );
}

export function netUsage(entries: readonly UsageEntry[]): UsageEntry[] {
  return net(
    entries,
    ({ day, agent, model, tool, key, user }) => `${day} ${agent} ${model} ${tool} ${key} ${user}`,
    (sum, entry) => {
      for (const amount of USAGE_AMOUNTS) sum[amount] += entry[amount];
    },
  );
}
