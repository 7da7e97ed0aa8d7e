import { expect, it } from 'vitest';
import { deferralMs } from './backoff.ts';

it('spreads a crowd that was put off together over a quarter of its wait', () => {
  const pauses = Array.from({ length: 200 }, (_, run) => deferralMs(`run ${run}`, 40_000, 100));
  expect(new Set(pauses.map((ms) => Math.floor(ms / 1000))).size).toBe(10);
  expect(Math.min(...pauses)).toBeGreaterThanOrEqual(100);
});
