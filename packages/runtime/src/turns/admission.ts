import { performance } from 'node:perf_hooks';

/** A tenant with fewer runs than this on a worker gets more, however busy the worker is. */
const FEW = 128;

/** A tenant leaves others a tenth of the room. */
const MOST_PER_FREE_PLACE = 9;

const BUSY = 0.85;
export const LOAD_WINDOW_MS = 50;

/**
 * How many more runs one worker takes, and whose. Runs that wait for a slow model cost only memory, so thousands get
 * in. Runs that keep the processor busy would only slow each other and every other tenant's, so they stay queued.
 */
export class Admission {
  readonly #capacity: number;
  readonly #held = new Map<string, number>();
  #size = 0;
  #offered = 0;
  #windowStart = performance.eventLoopUtilization();
  /** How far the last window was from busy, from 0 to 1. */
  #slack = 1;
  #admittedInWindow = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  shareOf(tenantId: string): number {
    const held = this.#held.get(tenantId) ?? 0;
    const fair = this.#fairShare(held) - this.#offered;
    return Math.max(0, Math.min(fair, Math.max(FEW - held, this.#spare())));
  }

  /**
   * Sets room aside for queued runs, in place of the last offer. Any one tenant may turn out to get all of it.
   * `shares` is for the tenants that have runs here.
   */
  offer(most: number): { room: number; shares: Record<string, number> } {
    this.withdrawOffer();
    const shares = Object.fromEntries([...this.#held.keys()].map((tenantId) => [tenantId, this.shareOf(tenantId)]));
    this.#offered = Math.min(most, this.#fairShare(0));
    return { room: this.#offered, shares };
  }

  withdrawOffer(): void {
    this.#offered = 0;
  }

  enter(tenantId: string): void {
    this.#admittedInWindow++;
    this.#count(tenantId, 1);
  }

  leave(tenantId: string): void {
    this.#count(tenantId, -1);
  }

  #fairShare(held: number): number {
    return Math.ceil((MOST_PER_FREE_PLACE * (this.#capacity - this.#size) - held) / (MOST_PER_FREE_PLACE + 1));
  }

  #count(tenantId: string, change: 1 | -1): void {
    const held = (this.#held.get(tenantId) ?? 0) + change;
    if (held === 0) this.#held.delete(tenantId);
    else this.#held.set(tenantId, held);
    this.#size += change;
  }

  /** What new runs cost shows only after they have begun, so each window admits a limited number. */
  #spare(): number {
    const { active, idle, utilization } = performance.eventLoopUtilization(this.#windowStart);
    if (active + idle >= LOAD_WINDOW_MS) {
      this.#windowStart = performance.eventLoopUtilization();
      this.#slack = Math.max(0, 1 - utilization / BUSY);
      this.#admittedInWindow = 0;
    }
    return Math.floor(FEW * this.#slack) - this.#admittedInWindow;
  }
}
