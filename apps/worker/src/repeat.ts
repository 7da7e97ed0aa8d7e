import { setTimeout as sleep } from 'node:timers/promises';
import type { Runtime } from '@keelson/runtime';

/** Runs a chore now and after each pause, whether or not it failed. Gives the function that ends this. */
export function repeat(
  chore: string,
  pauseMs: number,
  work: () => Promise<void>,
  logger: Runtime['logger'],
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loop = async (): Promise<void> => {
    while (!signal.aborted) {
      await work().catch((error: unknown) =>
        logger.warn({ err: error, chore }, 'A chore failed and will be tried again'),
      );
      await sleep(pauseMs, undefined, { signal }).catch(() => {});
    }
  };
  const ended = loop();
  return () => {
    stopping.abort();
    return ended;
  };
}
