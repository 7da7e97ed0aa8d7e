const number = (options?: Intl.NumberFormatOptions): Intl.NumberFormat => new Intl.NumberFormat('en-US', options);

const USD = { style: 'currency', currency: 'USD' } as const;
const COUNT = number();
const COMPACT = number({ notation: 'compact', maximumFractionDigits: 1 });
const CENTS = number(USD);
const FRACTIONS = number({ ...USD, maximumSignificantDigits: 3 });
const INSTANT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' });

export const formatCount = (count: number | bigint): string => COUNT.format(count);

export const formatPlural = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export const formatTokens = (tokens: number): string => (tokens < 10_000 ? COUNT : COMPACT).format(tokens);

/** A turn often costs less than a cent, which must not read as nothing. */
export function formatUsd(usd: number): string {
  const [cents, fractions] = [CENTS.format(usd), FRACTIONS.format(usd)];
  return Math.abs(usd) < 0.1 && fractions.length > cents.length ? fractions : cents;
}

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
  ['s', 1],
] as const;

/** In the largest `units` units: `3h 20m`. */
export function formatSpan(ms: number, units = 2): string {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const amounts = UNITS.map(([, size], index) => Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size));
  const first = amounts.findIndex(Boolean);
  const parts = UNITS.flatMap(([unit], index) =>
    amounts[index] && index < first + units ? `${amounts[index]}${unit}` : [],
  );
  return parts.join(' ') || '0s';
}

/** How long something took: `120ms`, `1.5s`, `2m 5s`. */
export function formatDuration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)}ms`;
  return ms < 60_000 ? `${Math.floor(Math.round(ms) / 100) / 10}s` : formatSpan(ms);
}

export const formatInstant = (at: string | number): string => INSTANT.format(new Date(at));

/** One of the API's words as a label: `not_started` is "Not started". */
export const formatWord = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).replaceAll('_', ' ');
