/** Lets one loop sleep until something happens. A ring while it is awake ends its next sleep at once. */
export class Alarm {
  #rung = false;
  #wake: (() => void) | undefined;

  readonly ring = (): void => {
    this.#rung = true;
    this.#wake?.();
  };

  /** Tells whether it was a ring, and not the time, that ended the sleep. */
  async sleep(atMostMs: number): Promise<boolean> {
    if (!this.#rung) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (atMostMs !== Infinity) timer = setTimeout(resolve, Math.min(atMostMs, 2 ** 31 - 1));
      });
      clearTimeout(timer);
    }
    const rung = this.#rung;
    this.#rung = false;
    return rung;
  }
}
