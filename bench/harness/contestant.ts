import type { Postgres } from './postgres.ts';
import type { Redis } from './redis.ts';
import type { ServerSpec } from './servers.ts';
import type { Task, Workload } from './workload.ts';

/** What a contestant's default export is given. */
export interface Kit {
  workload: Workload;
  /** The most runs that will be in flight at once. */
  concurrency: number;
  /** Removed when the trial ends. */
  dir: string;
  startPostgres: () => Promise<Postgres>;
  startRedis: () => Promise<Redis>;
  /** A process started any other way has its CPU time counted as noise, and its syncs are not delayed. */
  startServer: (spec: ServerSpec) => Promise<void>;
  freePort: () => Promise<number>;
}

export interface Contestant {
  /** Resolves to the model's final text. */
  run: (task: Task) => Promise<unknown>;
  storedBytes?: () => number | Promise<number>;
  /** Closes clients only: the harness stops the servers. */
  stop?: () => unknown;
}

export interface ContestantModule {
  default: (kit: Kit) => Contestant | Promise<Contestant>;
}
