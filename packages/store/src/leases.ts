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

const OWN = `SELECT epoch::double precision, head FROM all_leases() WHERE worker = $1`;

const TAKE = `
  SELECT tenant_id AS "tenantId", run_id AS "runId", epoch, strikes, revision FROM lease_runs($1, $2, $3, $4, $5, $6)`;

const RESERVE = `SELECT array_agg(nextval('lease_epochs')::double precision) AS epochs FROM generate_series(1, $1)`;

export interface Appetite {
  room: number;
  /** The most to take of some tenants, by id. */
  shares: Record<string, number>;
  /** How many strikes the runs may have had so far. */
  strikes: { least: number; most: number };
}

/** One worker's leases. They last as long as its heartbeat does, by the database's clock. */
export class Leases {
  readonly worker = randomUUID();
  readonly #database: Queryable;
  readonly #lifetimeMs: number;

  constructor(database: Queryable, lifetimeMs: number) {
    this.#database = database;
    this.#lifetimeMs = lifetimeMs;
  }

  async heartbeat(): Promise<void> {
    await this.#database.rows('heartbeat', HEARTBEAT, [this.worker, this.#lifetimeMs]);
  }

  take({ room, shares, strikes }: Appetite): Promise<Lease[]> {
    return this.#database.rows('lease_runs', TAKE, [
      this.worker,
      room,
      shares,
      EVENT_VERSION,
      strikes.least,
      strikes.most,
    ]);
  }

  /** Epochs for runs that are leased by the commit that starts them. */
  async reserve(count: number): Promise<number[]> {
    const [row] = await this.#database.rows<{ epochs: number[] }>('reserve_epochs', RESERVE, [count]);
    return row?.epochs ?? [];
  }

  /** This worker's leases as the database has them, each with the length of its run's log. */
  own(): Promise<{ epoch: number; head: number }[]> {
    return this.#database.rows('own_leases', OWN, [this.worker]);
  }

  /** Frees dead workers' leases, and the `stray` ones of this worker. */
  async freeLapsed(stray: readonly number[]): Promise<void> {
    const values = [this.worker, stray, this.#lifetimeMs];
    await this.#database.rows('free_leases', `SELECT free_leases($1, $2, $3 * interval '1 ms')`, values);
  }

  /** Lets the next sweep free whatever this worker still has. */
  async resign(): Promise<void> {
    await this.#database.rows('resign', 'DELETE FROM workers WHERE id = $1', [this.worker]);
  }
}
