import { isOutage } from '../database.ts';
import type { Commit, CommitResult } from './commit.ts';

type Write = (tenantId: string, commits: readonly Commit[]) => Promise<CommitResult>;

interface Pending {
  commit: Commit;
  resolve(result: CommitResult): void;
  reject(error: unknown): void;
}

interface Lane {
  waiting: Pending[];
  underWay: number;
}

const LARGEST_GROUP = 256;
const FULL_GROUP = 32;
const MOST_UNDER_WAY = 3;

/**
 * Lets a tenant's commits share one round trip and one sync. There is no timer: a group leaves at the end of the
 * event loop's pass if none is under way, and otherwise with all that arrived meanwhile. A full group leaves at once,
 * so that the database works on it while this process prepares the next.
 */
export class GroupCommit {
  readonly #write: Write;
  readonly #lanes = new Map<string, Lane>();

  constructor(write: Write) {
    this.#write = write;
  }

  submit(tenantId: string, commit: Commit): Promise<CommitResult> {
    return new Promise((resolve, reject) => {
      const lane = this.#lanes.get(tenantId) ?? this.#open(tenantId);
      lane.waiting.push({ commit, resolve, reject });
      if (lane.waiting.length >= FULL_GROUP && lane.underWay < MOST_UNDER_WAY) void this.#send(tenantId, lane);
    });
  }

  #open(tenantId: string): Lane {
    const lane: Lane = { waiting: [], underWay: 0 };
    this.#lanes.set(tenantId, lane);
    this.#sendRestSoon(tenantId, lane);
    return lane;
  }

  #sendRestSoon(tenantId: string, lane: Lane): void {
    setImmediate(() => {
      if (lane.underWay > 0) return;
      if (lane.waiting.length > 0) void this.#send(tenantId, lane);
      else if (this.#lanes.get(tenantId) === lane) this.#lanes.delete(tenantId);
    });
  }

  async #send(tenantId: string, lane: Lane): Promise<void> {
    lane.underWay++;
    await this.#settle(tenantId, lane.waiting.splice(0, LARGEST_GROUP));
    lane.underWay--;
    this.#sendRestSoon(tenantId, lane);
  }

  /** A group that is refused is halved until the commit at fault stands alone, so that it fails no other. */
  async #settle(tenantId: string, group: Pending[]): Promise<void> {
    try {
      const result = await this.#write(
        tenantId,
        group.map(({ commit }) => commit),
      );
      if (result === 'committed' || group.length === 1) return group.forEach((pending) => pending.resolve(result));
    } catch (error) {
      if (isOutage(error) || group.length === 1) return group.forEach((pending) => pending.reject(error));
    }
    const half = group.length >> 1;
    await this.#settle(tenantId, group.slice(0, half));
    await this.#settle(tenantId, group.slice(half));
  }
}
