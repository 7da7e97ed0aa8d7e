import { z } from 'zod';
import { CAPS } from './caps.ts';
import { isJsonObject, type Json, type JsonObject } from './json.ts';

// Zod's own JSON and record schemas would refuse a `bigint` and drop a key named `__proto__`.
export const json = z.unknown() as z.ZodType<Json, Json>;
export const jsonObject = z
  .unknown()
  .refine(isJsonObject, { error: 'Expected an object', abort: true })
  .meta({ type: 'object', additionalProperties: true }) as z.ZodType<JsonObject, JsonObject>;

export const name = z
  .string()
  .max(CAPS.nameLength)
  .regex(/^\w[\w.:-]*$/, 'A name has letters, digits and _ . : - and starts with a letter, a digit or _');

/** What a person calls something: any one line of text. */
export const label = z
  .string()
  .trim()
  .min(1)
  .max(CAPS.nameLength)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Control characters are not allowed here');

/** Chosen by a team's own systems, so it may be any text. */
export const userId = z.string().min(1).max(CAPS.nameLength);

export const count = z.int().nonnegative();
export const epochMs = z.int().describe('Milliseconds since 1970-01-01 UTC');
export const instant = z.iso
  .datetime({ offset: true })
  .refine((time) => /^(19[7-9]|[2-8])/.test(time), 'Expected a year from 1970 to 8999');
export const day = z.iso.date().refine((date) => date >= '1970', 'Expected a year from 1970');
export const usd = z.number().nonnegative().max(1_000_000_000);

/** A query parameter that may be given several times. */
export const repeatable = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.preprocess((given) => (typeof given === 'string' ? [given] : given), z.array(item).max(20));

const NANOS_PER_USD = 1e9;

/** Money is counted in whole billionths of a dollar. */
export const toNanos = (dollars: number): number => Math.round(dollars * NANOS_PER_USD);
export const toUsd = (nanos: number): number => nanos / NANOS_PER_USD;

const DAY_MS = 86_400_000;
let lastDay = { number: NaN, text: '' };

/** Every charge asks for its day, and nearly always for the same one. */
export function dayOf(time: number): string {
  const number = Math.floor(time / DAY_MS);
  if (number !== lastDay.number) lastDay = { number, text: new Date(time).toISOString().slice(0, 10) };
  return lastDay.text;
}

/** Names the day or month, in UTC, that a day belongs to. */
export const periodOf = (period: 'day' | 'month' | 'total', date: string): string =>
  period === 'total' ? 'all' : period === 'day' ? date : date.slice(0, 7);
