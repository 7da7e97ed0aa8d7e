import { DAY_MS, HOUR_MS, startOfMonth } from './days.ts';

export const FORECAST_METHOD =
  'A forecast is a straight line: what was spent so far, divided by the share of the period that has passed. ' +
  'At least a day of a month, or an hour of a day, counts as passed.';

/** What will have been spent when the day or month ends, at the pace so far. */
export function forecast(spent: number, period: 'day' | 'month', now: number): number {
  if (period === 'day') return (spent * DAY_MS) / Math.max(now % DAY_MS, HOUR_MS);
  const start = startOfMonth(now);
  return (spent * (startOfMonth(now, 1) - start)) / Math.max(now - start, DAY_MS);
}
