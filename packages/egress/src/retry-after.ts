import type { EgressResponse } from './egress.ts';

const NUMBER = /^\d{1,15}(\.\d+)?$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)/i;

const firstOf = (value: string | string[] = ''): string =>
  (typeof value === 'string' ? value : (value[0] ?? '')).trim();

/** The pause that a server asks for, in whole milliseconds. */
export function retryAfterMs(headers: EgressResponse['headers']): number | undefined {
  const milliseconds = firstOf(headers['retry-after-ms']);
  if (NUMBER.test(milliseconds)) return Math.ceil(Number(milliseconds));
  const value = firstOf(headers['retry-after']);
  if (NUMBER.test(value)) return Math.ceil(Number(value) * 1000);
  // `Date.parse` finds a date in almost anything, `-1` included.
  if (!WEEKDAY.test(value)) return undefined;
  // HTTP's oldest date format names no zone, and means GMT.
  const at = Date.parse(/\d\d:\d\d \d{4}$/.test(value) ? `${value} GMT` : value);
  return Number.isNaN(at) ? undefined : Math.max(0, at - Date.now());
}
