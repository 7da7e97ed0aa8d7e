import { isInteger, parse } from 'lossless-json';
import { configure } from 'safe-stable-stringify';
import { CAPS } from './caps.ts';

/** JSON in which an integer too large for a double is a `bigint`, so that its digits survive. */
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseNumber(digits: string): number | bigint {
  const value = Number(digits);
  if (!Number.isFinite(value)) throw new SyntaxError(`The number ${digits.slice(0, 20)} is too large`);
  return Number.isSafeInteger(value) || !isInteger(digits) ? value : BigInt(digits);
}

/** Parses text that Keelson wrote, or whose depth does not matter. A key with two values is an error. */
export function parseJson(text: string): Json {
  return parse(text, null, parseNumber) as Json;
}

const stringify = configure({ bigint: true, deterministic: false, circularValue: Error });

export function stringifyJson(value: unknown, indent?: number): string {
  return (indent ? stringify(value, null, indent) : stringify(value)) ?? 'null';
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1));
}

const tooDeep = (): SyntaxError => new SyntaxError(`Values may be nested at most ${CAPS.nesting} levels deep`);

/** Throws a `SyntaxError` for a value so deep that later steps could run out of stack. */
export function checkNesting(value: unknown): void {
  if (nestsDeeperThan(value, CAPS.nesting)) throw tooDeep();
}

/** Parses text from a user, a model or a tool. Throws only `SyntaxError`. */
export function parseOutsideJson(text: string): Json {
  try {
    const value = parseJson(text);
    checkNesting(value);
    return value;
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
}

/** A deep copy for libraries that know no `bigint`. Large integers are rounded in it. */
export function withDoubles(value: Json): Json {
  if (typeof value === 'bigint') return Number(value);
  if (Array.isArray(value)) return value.map(withDoubles);
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withDoubles(child)]));
}
