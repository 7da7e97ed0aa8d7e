import { randomUUID } from 'node:crypto';
import { EVENT_VERSION } from '@keelson/contracts';
import type { Queryable } from './database.ts';

export interface Lease {
  tenantId: string;
  runId: string;
  epoch: number;
  /** Leases in a row, this one included, under which the run has committed nothing. */
  strikes: number;
  /** The tenant's configuration when the lease was taken. */
  revision: number;
}

const HEARTBEAT = `SELECT heartbeat($1, $2 * interval '1 ms')`;

const MOVED = `
  SELECT epoch::double precision, head FROM all_leases() JOIN unnest($1::bigint[], $2::integer[]) AS own(epoch, known) USING (epoch)
  WHERE head > known`;

const TAKE = `
  SELECT tenant_id AS "tenantId", run_id AS "runId", epoch, strikes, revision FROM lease_runs($1, $2, $3, $4, $5)`;

/** One worker's leases. They last as long as its heartbeat does, by the database's clock. */
export class Leases {
  readonly #workerId = randomUUID();
  readonly #database: Queryable;
  readonly #lifetimeMs: number;

  constructor(database: Queryable, lifetimeMs: number) {
    this.#database = database;
    this.#lifetimeMs = lifetimeMs;
  }

  async heartbeat(): Promise<void> {
    await this.#database.rows('heartbeat', HEARTBEAT, [this.#workerId, this.#lifetimeMs]);
  }

  /** Leases due runs that have had between `least` and `most` strikes so far. */
  take(room: number, strikes: { least: number; most: number }): Promise<Lease[]> {
    return this.#database.rows('lease_runs', TAKE, [this.#workerId, room, EVENT_VERSION, strikes.least, strikes.most]);
  }

  /** Frees dead workers' leases, and this worker's other than `kept`. Not to be called while `take` is under way. */
  async freeLapsed(kept: readonly number[]): Promise<void> {
    await this.#database.rows('free_leases', `SELECT free_leases($1, $2, $3 * interval '1 ms')`, [
      this.#workerId,
      kept,
      this.#lifetimeMs,
    ]);
  }

  /** Of the given leases, those whose log is longer than its holder knows. */
  findMoved(known: readonly { epoch: number; head: number }[]): Promise<{ epoch: number; head: number }[]> {
    return this.#database.rows('moved_leases', MOVED, [known.map(({ epoch }) => epoch), known.map(({ head }) => head)]);
  }

  /** Lets the next sweep free whatever this worker still has. */
  async resign(): Promise<void> {
    await this.#database.rows('resign', 'DELETE FROM workers WHERE id = $1', [this.#workerId]);
  }
}
