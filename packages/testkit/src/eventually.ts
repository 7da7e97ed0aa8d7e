import { setTimeout } from 'node:timers/promises';

const INTERVAL_MS = 25;

type Check<Value> = () => Value | false | Promise<Value | false>;

/** Repeats the check while it throws or returns `false`, and gives its first other result. */
export async function eventually<Value>(check: Check<Value>, timeoutMs = 20_000): Promise<Value> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    try {
      const value = await check();
      if (value !== false) return value;
      throw new Error(`Still false after ${timeoutMs} ms: ${check.toString()}`);
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
    await setTimeout(INTERVAL_MS);
  }
}
