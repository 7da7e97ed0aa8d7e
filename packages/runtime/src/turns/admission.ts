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
  #windowStart = performance.eventLoopUtilization();
  #wasBusy = false;
  #admittedInWindow = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get room(): number {
    return this.#capacity - this.#size;
  }

  shareOf(tenantId: string): number {
    const held = this.#held.get(tenantId) ?? 0;
    const fair = Math.ceil((MOST_PER_FREE_PLACE * this.room - held) / (MOST_PER_FREE_PLACE + 1));
    return Math.max(0, Math.min(fair, Math.max(FEW - held, this.#spare())));
  }

  /** For the tenants that have runs here. */
  shares(): Record<string, number> {
    return Object.fromEntries([...this.#held.keys()].map((tenantId) => [tenantId, this.shareOf(tenantId)]));
  }

  enter(tenantId: string): void {
    this.#admittedInWindow++;
    this.#count(tenantId, 1);
  }

  leave(tenantId: string): void {
    this.#count(tenantId, -1);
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
      this.#wasBusy = utilization > BUSY;
      this.#admittedInWindow = 0;
    }
    return this.#wasBusy ? 0 : FEW - this.#admittedInWindow;
  }
}
