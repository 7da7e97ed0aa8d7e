import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database.ts';
import type { StoredEvent } from './chain.ts';
import type { Commit, CommitResult } from './commit.ts';
import { GroupCommit } from './group-commit.ts';
import { readEvents, type Place } from './read-events.ts';
import { writeCommits } from './write-commits.ts';

/** The locks are only tried: waiting for one tenant's rebuild must not use up the connections of all. */
const ENTER_SHARED = `
  SELECT enter_tenant($1),
         pg_try_advisory_xact_lock_shared(tenant_lock(platform_id())) AND pg_try_advisory_xact_lock_shared(tenant_lock($1)) AS locked`;

const LOCK_RUN = 'SELECT FROM runs WHERE tenant_id = $1 AND id = $2 FOR NO KEY UPDATE';

const LONGEST_PAUSE_MS = 250;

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
  async amend(
    tenantId: string,
    runId: string,
    after: number,
    decide: (newer: StoredEvent[]) => Commit | undefined,
  ): Promise<CommitResult | 'gone'> {
    for (let pauseMs = 2; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      const result = await this.#database.transaction(async (connection) => {
        const [entry] = await connection.rows<{ locked: boolean }>('enter_shared', ENTER_SHARED, [tenantId]);
        if (!entry?.locked) return undefined;
        if ((await connection.rows('lock_run', LOCK_RUN, [tenantId, runId])).length === 0) return 'gone';
        const [newer = []] = await readEvents(connection, tenantId, [{ runId, after }]);
        const commit = decide(newer);
        return commit ? writeCommits(connection, tenantId, [commit]) : 'committed';
      });
      if (result) return result;
      await sleep(pauseMs);
    }
  }

  async read(
    tenantId: string,
    runId: string,
    { after, limit }: { after?: number; limit?: number } = {},
  ): Promise<StoredEvent[]> {
    const [events = []] = await readEvents(this.#database, tenantId, [{ runId, after }], limit);
    return events;
  }

  readMany(tenantId: string, places: readonly Place[], limit?: number): Promise<StoredEvent[][]> {
    return readEvents(this.#database, tenantId, places, limit);
  }

  async readRun(tenantId: string, runId: string): Promise<RunRow | undefined> {
    const [row] = await this.#database.rows<RunRow>('read_run', 'SELECT * FROM read_run($1, $2)', [tenantId, runId]);
    return row;
  }
}
