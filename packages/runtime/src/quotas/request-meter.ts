import { NotNow } from '@keelson/contracts';

/** Takes requests out of the bucket that all processes share, and gives its level. */
type Report = (admitted: number, lagSeconds: number) => Promise<number>;

const LAG_MS = 250;

/** Less than this much of a second's requests is not worth a query. */
const SHARE_TO_REPORT = 0.1;

/**
 * One process's copy of a tenant's token bucket. Requests are admitted from the copy, and reported a moment later.
 * What the processes together admit too much becomes a debt, so the rate holds over time.
 */
export class RequestMeter {
  readonly #perSecond: number;
  readonly #report: Report;
  #level: number;
  #at = performance.now();
  #unreported = 0;
  #isReporting = false;

  constructor(perSecond: number, report: Report) {
    this.#perSecond = perSecond;
    this.#report = report;
    this.#level = perSecond;
  }

  admit(): void {
    this.#refill();
    if (this.#level < 1) {
      const detail = `The tenant may make ${this.#perSecond} requests a second`;
      throw new NotNow('rate_limited', detail, ((1 - this.#level) / this.#perSecond) * 1000);
    }
    this.#level--;
    this.#unreported++;
    this.#planReport();
  }

  #refill(): void {
    const now = performance.now();
    this.#level = Math.min(this.#perSecond, this.#level + ((now - this.#at) / 1000) * this.#perSecond);
    this.#at = now;
  }

  #planReport(): void {
    if (this.#isReporting || this.#unreported < this.#perSecond * SHARE_TO_REPORT) return;
    this.#isReporting = true;
    setTimeout(() => void this.#settle(), LAG_MS).unref();
  }

  async #settle(): Promise<void> {
    const admitted = this.#unreported;
    this.#unreported = 0;
    // Without the database the copy goes on alone, and requests meet the outage by themselves.
    const shared = await this.#report(admitted, LAG_MS / 1000).catch(() => Infinity);
    this.#refill();
    this.#level = Math.min(this.#level, shared - this.#unreported);
    this.#isReporting = false;
    this.#planReport();
  }
}
