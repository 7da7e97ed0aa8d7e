import { isInteger, parse, stringify } from 'lossless-json';

const parseNumber = (digits: string): number | bigint =>
  isInteger(digits) && !Number.isSafeInteger(Number(digits)) ? BigInt(digits) : Number(digits);

/** Like `JSON.parse`, but an integer too large for a double becomes a `bigint`. */
export const parseJson = (text: string): unknown => parse(text, null, parseNumber);

/** Like `JSON.stringify`, but a `bigint` is written with all its digits. */
export const stringifyJson = (value: unknown, indent?: number): string => stringify(value, null, indent) ?? 'null';
