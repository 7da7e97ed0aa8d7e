export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** Both ends are days of UTC, and both are included. */
export interface Days {
  from: string;
  to: string;
}

const DAY = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' });
const MONTH = new Intl.DateTimeFormat('en-US', { month: 'short', year: 'numeric', timeZone: 'UTC' });

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function startOfMonth(time: number, monthsLater = 0): number {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater);
}

export const lastDays = (count: number, now: number): Days => ({
  from: dayOf(now - (count - 1) * DAY_MS),
  to: dayOf(now),
});

export const monthSoFar = (now: number): Days => ({ from: dayOf(startOfMonth(now)), to: dayOf(now) });

export const countDays = ({ from, to }: Days): number => (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

export const eachDay = (days: Days): string[] =>
  Array.from({ length: countDays(days) }, (_, index) => dayOf(Date.parse(days.from) + index * DAY_MS));

/** `2027-01-05` or `2027-01`. */
export const formatDate = (date: string): string => (date.length > 7 ? DAY : MONTH).format(new Date(date));
