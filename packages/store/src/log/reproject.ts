import type { Database, Queryable } from '../database.ts';
import type { StoredEvent } from './chain.ts';
import type { Commit } from './commit.ts';
import { restoreErasedSpend } from './erased-spend.ts';
import { readEvents } from './read-events.ts';
import { writeCommits } from './write-commits.ts';

const RUNS_AT_A_TIME = 50;

const NEXT_RUNS = `
  SELECT run_id FROM run_commits WHERE first_seq = 1 AND ($1::uuid IS NULL OR run_id > $1) ORDER BY run_id LIMIT ${RUNS_AT_A_TIME}`;

const ENTER_ALONE = `
  SELECT enter_tenant($1), pg_advisory_xact_lock_shared(tenant_lock(platform_id())), pg_advisory_xact_lock(tenant_lock($1))`;

const REOPEN = `SELECT open_accounts(id, series, '{}'), wake_parked_runs() FROM tenants WHERE id = $1`;

const CLEAR = `
  WITH accounts AS (DELETE FROM ledger), used AS (DELETE FROM usage),
       cleared AS (DELETE FROM runs RETURNING id, lease_worker, lease_epoch)
  SELECT * FROM cleared WHERE lease_worker IS NOT NULL`;

const RESTORE_LEASES = `
  UPDATE runs SET lease_worker = kept.lease_worker, lease_epoch = kept.lease_epoch
  FROM jsonb_to_recordset($1) AS kept(id uuid, lease_worker uuid, lease_epoch bigint) WHERE runs.id = kept.id`;

async function* pagesOfRuns(connection: Queryable): AsyncGenerator<string[]> {
  for (let last: string | undefined; ;) {
    const rows = await connection.rows<{ run_id: string }>('next_runs', NEXT_RUNS, [last]);
    if (rows.length === 0) return;
    last = rows.at(-1)?.run_id;
    yield rows.map((row) => row.run_id);
  }
}

/**
 * Replaces a tenant's projections in one transaction, through the statement that live commits use, and gives the
 * number of runs. Commits wait meanwhile and workers keep their leases. Nothing enters the outbox.
 */
export function reproject(
  database: Database,
  tenantId: string,
  project: (runId: string, events: StoredEvent[]) => Commit,
): Promise<number> {
  return database.transaction(async (connection) => {
    await connection.rows('enter_alone', ENTER_ALONE, [tenantId]);
    const leases = await connection.rows('clear_projections', CLEAR);
    let count = 0;
    for await (const runIds of pagesOfRuns(connection)) {
      const logs = await readEvents(
        connection,
        tenantId,
        runIds.map((runId) => ({ runId })),
      );
      const commits = runIds.map((runId, index) => ({ ...project(runId, logs[index] ?? []), events: [], outbox: [] }));
      const result = await writeCommits(connection, tenantId, commits);
      if (result !== 'committed')
        throw new Error(`The projections of the runs from ${runIds[0]} were refused: ${result}`);
      count += runIds.length;
    }
    await restoreErasedSpend(connection, tenantId);
    await connection.rows('restore_retrieval_spend', 'SELECT restore_retrieval_spend($1)', [tenantId]);
    await connection.rows('restore_leases', RESTORE_LEASES, [JSON.stringify(leases)]);
    await connection.rows('reopen', REOPEN, [tenantId]);
    return count;
  });
}
