import type { TestDatabase } from './database.ts';

/** What a rebuild must give back. Which stripe holds an amount, and who has a lease, is no part of it. */
const PROJECTIONS = {
  runs: `SELECT tenant_id, id, created_at, updated_at, agent, end_user, external_id, tags, status, head, view, wake_at IS NULL AS asleep
         FROM runs ORDER BY id`,
  waits: 'SELECT * FROM waits ORDER BY id',
  ledger: `SELECT tenant_id, account, subject, sum(spent) AS spent, sum(held) AS held
           FROM ledger GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`,
  usage: `SELECT tenant_id, day, agent, model, tool, end_user, key_id, sum(turns) AS turns, sum(tokens) AS tokens, sum(nanos) AS nanos
          FROM usage GROUP BY 1, 2, 3, 4, 5, 6, 7 ORDER BY 1, 2, 3, 4, 5, 6, 7`,
};

/** The rows of each projection, by its table. */
export type Projections = Record<string, unknown[]>;

export async function readProjections({ query }: TestDatabase): Promise<Projections> {
  const tables = Object.entries(PROJECTIONS).map(async ([table, sql]) => [table, await query(sql)] as const);
  return Object.fromEntries(await Promise.all(tables));
}
