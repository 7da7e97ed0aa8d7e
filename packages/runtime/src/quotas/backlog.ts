import { NotNow } from '@keelson/contracts';

/** How much of the limit one process may fill on the strength of one count. */
const SHARE_PER_COUNT = 1 / 8;

/** A full backlog is not counted again for this long. */
const FULL_MS = 1000;

/** Keeps a tenant's runs under a limit, and counts them only when this process has used up the room it last saw. */
export class Backlog {
  readonly #limit: number;
  readonly #count: () => Promise<number>;
  readonly #starting = new Set<Promise<unknown>>();
  #room = 0;
  #fullUntil = 0;
  #counting: Promise<void> | undefined;

  constructor(limit: number, count: () => Promise<number>) {
    this.#limit = limit;
    this.#count = count;
  }

  async admit<Result>(start: () => Promise<Result>): Promise<Result> {
    while (this.#room <= 0) {
      if (performance.now() < this.#fullUntil)
        throw new NotNow('backlog_full', `The tenant may have ${this.#limit} runs queued or running`, FULL_MS);
      await (this.#counting ??= this.#recount().finally(() => (this.#counting = undefined)));
    }
    this.#room--;
    const started = start();
    this.#starting.add(started);
    return started.finally(() => this.#starting.delete(started));
  }

  async #recount(): Promise<void> {
    await Promise.allSettled(this.#starting);
    this.#room = Math.min(this.#limit - (await this.#count()), Math.ceil(this.#limit * SHARE_PER_COUNT));
    if (this.#room <= 0) this.#fullUntil = performance.now() + FULL_MS;
  }
}
