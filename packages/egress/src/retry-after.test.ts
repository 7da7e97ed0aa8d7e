import { expect, it, onTestFinished, vi } from 'vitest';
import { retryAfterMs } from './index.ts';

it.each([
  [{ 'retry-after-ms': '250.5', 'retry-after': '9' }, 251],
  [{ 'retry-after-ms': 'soon', 'retry-after': '1.5' }, 1500],
  [{ 'retry-after': ['0', '3'] }, 0],
  [{ 'retry-after': 'Tue, 01 Jan 2030 00:00:30 GMT' }, 30_000],
  [{ 'retry-after': 'Tue Jan  1 00:00:30 2030' }, 30_000],
  [{ 'retry-after': 'Mon, 01 Jan 2029 00:00:00 GMT' }, 0],
  [{ 'retry-after': '-1' }, undefined],
  [{ 'retry-after': 'monsoon' }, undefined],
  [{}, undefined],
])('reads %j as %s', (headers, expected) => {
  vi.setSystemTime('2030-01-01T00:00:00Z');
  onTestFinished(() => void vi.useRealTimers());
  expect(retryAfterMs(headers)).toBe(expected);
});
