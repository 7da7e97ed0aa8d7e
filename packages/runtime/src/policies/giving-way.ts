import { setTimeout as sleep, setImmediate as yieldToOthers } from 'node:timers/promises';

const LONG_MS = 100;

/** A request takes many turns of the event loop, so after long work one turn is not enough: the others get as long. */
export async function givingWay<Result>(work: () => Result): Promise<Result> {
  const startMs = performance.now();
  const result = work();
  const tookMs = performance.now() - startMs;
  await (tookMs > LONG_MS ? sleep(tookMs) : yieldToOthers());
  return result;
}
