import { setTimeout } from 'node:timers/promises';

const INTERVAL_MS = 20;

/** The first truthy answer, or `undefined` once the time is up. */
export async function poll<Answer>(timeoutMs: number, ask: () => Promise<Answer>): Promise<Answer | undefined> {
  const deadline = performance.now() + timeoutMs;
  do {
    const answer = await ask();
    if (answer) return answer;
    await setTimeout(INTERVAL_MS);
  } while (performance.now() < deadline);
  return undefined;
}
