import { expect, it } from 'vitest';
import { forecast } from './forecast.ts';

it.each([
  ['month', '2027-04-16T00:00Z', 20],
  ['month', '2028-02-02T00:00Z', 290],
  ['month', '2027-12-01T00:00Z', 310],
  ['day', '2027-04-16T06:00Z', 40],
  ['day', '2027-04-16T00:00Z', 240],
])('carries $10 of a %s at %s on to %d', (period, now, expected) => {
  expect(forecast(10, period, Date.parse(now))).toBeCloseTo(expected);
});
