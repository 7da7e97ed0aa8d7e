import type { Database } from '../database.ts';
import type { StoredEvent } from './chain.ts';
import type { Commit, CommitResult } from './commit.ts';
import { GroupCommit } from './group-commit.ts';
import { readEvents, type Range } from './read-events.ts';
import { writeCommits } from './write-commits.ts';

export interface RunRow {
  agent: string;
  status: string;
  head: number;
  view: string | null;
}

export class EventLog {
  readonly #database: Database;
  readonly #groups: GroupCommit;

  constructor(database: Database) {
    this.#database = database;
    this.#groups = new GroupCommit((tenantId, commits) => writeCommits(database, tenantId, commits));
  }

  /**
   * Safe to call again with the same commit after an outage. A commit's id is the hash of its last event: if the log
   * has that, the commit was written and only its acknowledgement was lost.
   */
  async append(tenantId: string, commit: Commit): Promise<CommitResult> {
    const result = await this.#groups.submit(tenantId, commit);
    const last = commit.events.at(-1);
    if (result === 'committed' || result === 'over_budget' || !last) return result;
    const [found] = await this.read(tenantId, commit.runId, { after: last.seq - 1, limit: 1 });
    return found?.hash === last.hash ? 'committed' : result;
  }

  /**
   * Appends for someone who does not hold the lease. The run is locked while `decide` looks at the events past
   * `after`, so that a command is never starved by a busy worker.
   */
  amend(
    tenantId: string,
    runId: string,
    after: number,
    decide: (newer: StoredEvent[]) => Commit | undefined,
  ): Promise<CommitResult> {
    return this.#database.transaction(async (connection) => {
      await connection.rows('enter_shared', 'SELECT enter_tenant($1), pg_advisory_xact_lock_shared(tenant_lock($1))', [
        tenantId,
      ]);
      await connection.rows('lock_run', 'SELECT FROM runs WHERE tenant_id = $1 AND id = $2 FOR NO KEY UPDATE', [
        tenantId,
        runId,
      ]);
      const [newer = []] = await readEvents(connection, tenantId, [runId], { after });
      const commit = decide(newer);
      return commit ? writeCommits(connection, tenantId, [commit]) : 'committed';
    });
  }

  async read(tenantId: string, runId: string, range?: Range): Promise<StoredEvent[]> {
    const [events = []] = await readEvents(this.#database, tenantId, [runId], range);
    return events;
  }

  readMany(tenantId: string, runIds: readonly string[]): Promise<StoredEvent[][]> {
    return readEvents(this.#database, tenantId, runIds);
  }

  async readRun(tenantId: string, runId: string): Promise<RunRow | undefined> {
    const [row] = await this.#database.rows<RunRow>('read_run', 'SELECT * FROM read_run($1, $2)', [tenantId, runId]);
    return row;
  }
}
