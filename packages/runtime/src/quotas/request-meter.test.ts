import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { RequestMeter } from './request-meter.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function admits(meter) {
  try {
    meter.admit();
    return true;
  } catch {
    return false;
  }
}

it('asks the database nothing for light traffic, and a few times a second for the heaviest', async () => {
  const report = vi.fn(async () => 1000);
  const meter = new RequestMeter(1000, report);
  for (let request = 0; request < 99; request++) {
    meter.admit();
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(report).not.toHaveBeenCalled();

  let admitted = 0;
  for (let tick = 0; tick < 100; tick++) {
    for (let request = 0; request < 50; request++) admitted += Number(admits(meter));
    await vi.advanceTimersByTimeAsync(10);
  }
  expect(admitted).toBeCloseTo(1990, -1);
  expect(report.mock.calls.length).toBeLessThanOrEqual(4);
});

it("pays off other processes' debt, and says how long that takes", async () => {
  const meter = new RequestMeter(10, async () => -25);
  meter.admit();
  await vi.advanceTimersByTimeAsync(250);
  expect(() => meter.admit()).toThrow(expect.objectContaining({ code: 'rate_limited', retryAfterSeconds: 3 }));
  await vi.advanceTimersByTimeAsync(3000);
  expect(admits(meter)).toBe(true);
});

it('goes on alone while the database is out of reach', async () => {
  const meter = new RequestMeter(2, () => Promise.reject(new Error('Down')));
  meter.admit();
  await vi.advanceTimersByTimeAsync(1000);
  expect([admits(meter), admits(meter), admits(meter)]).toEqual([true, true, false]);
});
