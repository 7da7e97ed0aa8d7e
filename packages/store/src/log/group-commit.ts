import { setImmediate as endOfTick } from 'node:timers/promises';
import { isOutage } from '../database.ts';
import type { Commit, CommitResult } from './commit.ts';

type Write = (tenantId: string, commits: readonly Commit[]) => Promise<CommitResult>;

interface Pending {
  commit: Commit;
  resolve(result: CommitResult): void;
  reject(error: unknown): void;
}

const LARGEST_GROUP = 256;

/**
 * Lets a tenant's commits share one round trip and one sync. There is no timer: a group leaves at the end of the
 * event loop's pass if none is under way, and otherwise with all that arrived meanwhile.
 */
export class GroupCommit {
  readonly #write: Write;
  readonly #queues = new Map<string, Pending[]>();

  constructor(write: Write) {
    this.#write = write;
  }

  submit(tenantId: string, commit: Commit): Promise<CommitResult> {
    return new Promise((resolve, reject) => {
      const queue = this.#queues.get(tenantId);
      if (queue) queue.push({ commit, resolve, reject });
      else void this.#drain(tenantId, [{ commit, resolve, reject }]);
    });
  }

  async #drain(tenantId: string, queue: Pending[]): Promise<void> {
    this.#queues.set(tenantId, queue);
    while (queue.length > 0) {
      await endOfTick();
      await this.#settle(tenantId, queue.splice(0, LARGEST_GROUP));
    }
    this.#queues.delete(tenantId);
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
