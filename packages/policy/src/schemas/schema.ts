import { isJsonObject, stringifyJson, withDoubles, type Json, type JsonObject } from '@keelson/contracts';
import type { ErrorObject, ValidateFunction } from 'ajv';
import { withinTime } from '../time-limit.ts';
import { compileValidator } from './dialects.ts';

export type Checked<Value> = { ok: true; value: Value } | { ok: false; error: string };

const TIME_LIMIT_MS = 250;
const ERRORS_SHOWN = 8;

/** Only these keywords can cost more than one pass over the value. */
const COSTLY_KEYWORDS = /"(pattern|patternProperties|format|uniqueItems|\$ref|\$dynamicRef|\$recursiveRef)":/;

const keysOf = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

function childOf(parent: Json | undefined, key: string): Json | undefined {
  return typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key)
    ? (parent as JsonObject)[key]
    : undefined;
}

function describeError({ instancePath, message, params }: ErrorObject): string {
  const detail: unknown =
    params.allowedValues ?? params.allowedValue ?? params.additionalProperty ?? params.unevaluatedProperty;
  const place = keysOf(instancePath).join('.') || 'the value';
  return `${place} ${message}${detail === undefined ? '' : `: ${stringifyJson(detail)}`}`;
}

function describeErrors(errors: ErrorObject[]): string {
  const lines = [...new Set(errors.slice(0, ERRORS_SHOWN).map(describeError))];
  if (errors.length > ERRORS_SHOWN) lines.push(`and ${errors.length - ERRORS_SHOWN} more`);
  return lines.join('; ');
}

/** Removes what the schema's defaults added on the way to `pointer`. */
function dropDefault(filled: Json, given: Json, pointer: string): void {
  let [ours, theirs]: (Json | undefined)[] = [filled, given];
  for (const key of keysOf(pointer)) {
    theirs = childOf(theirs, key);
    if (theirs === undefined) {
      if (isJsonObject(ours)) delete ours[key];
      return;
    }
    ours = childOf(ours, key);
  }
}

/** Puts back the digits that validation saw rounded. */
function restoreIntegers(filled: Json, given: Json | undefined): Json {
  if (typeof given === 'bigint') return given;
  if (typeof filled !== 'object' || filled === null) return filled;
  const container = filled as JsonObject;
  for (const key of Object.keys(container))
    container[key] = restoreIntegers(container[key] ?? null, childOf(given, key));
  return filled;
}

/** Validation sees large integers rounded, which is harmless for a bound but wrong for a value. */
function requireExactValues(schema: Json, keyword?: string): void {
  if (typeof schema === 'bigint' && keyword)
    throw new Error(`${schema} is too large for "${keyword}"; make it a string`);
  if (typeof schema !== 'object' || schema === null) return;
  for (const [key, child] of Object.entries(schema))
    requireExactValues(child, keyword ?? /^(default|enum|const)$/.exec(key)?.[0]);
}

/** A tenant's JSON Schema. The constructor throws if it is not a valid one. */
export class Schema {
  readonly #source: JsonObject;
  readonly #fill: ValidateFunction;
  readonly #costly: boolean;
  #plain: ValidateFunction | undefined;

  constructor(source: JsonObject) {
    requireExactValues(source);
    this.#source = source;
    this.#fill = compileValidator(source, { useDefaults: true });
    this.#costly = COSTLY_KEYWORDS.test(stringifyJson(source));
  }

  /** The value with the schema's defaults filled in. Nothing is coerced. */
  check(given: Json): Checked<Json> {
    const filled = withDoubles(given);
    try {
      let errors = this.#run(this.#fill, filled);
      if (errors.length > 0) {
        // A default that breaks its own schema is not the sender's fault.
        for (const { instancePath } of errors) dropDefault(filled, given, instancePath);
        errors = this.#run((this.#plain ??= compileValidator(this.#source, { useDefaults: false })), filled);
      }
      if (errors.length > 0) return { ok: false, error: describeErrors(errors) };
    } catch {
      return { ok: false, error: 'the value is too costly to check against the schema; send a shorter or simpler one' };
    }
    return { ok: true, value: restoreIntegers(filled, given) };
  }

  #run(validate: ValidateFunction, value: Json): ErrorObject[] {
    const valid = this.#costly ? withinTime(TIME_LIMIT_MS, () => validate(value)) : validate(value);
    return valid ? [] : (validate.errors ?? []);
  }
}
