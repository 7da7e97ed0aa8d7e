import { CAPS, isJsonObject, messageOf, parseOutsideJson, type Json, type JsonObject } from '@keelson/contracts';
import { compileExpression, fromCel, summaryOf, type Expression } from './expression.ts';
import { Schema, type Checked } from './schemas/schema.ts';
import { variablesOf, type Circumstances } from './subject.ts';

const invalid = (error: string): Checked<never> => ({ ok: false, error });

function hasProtoKey(value: Json): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.hasOwn(value, '__proto__') || Object.values(value).some(hasProtoKey);
}

/** Reads what a proposer wrote. Some providers send empty text for a call without arguments. */
export function parseArguments(text: string): Checked<JsonObject> {
  if (Buffer.byteLength(text) > CAPS.argumentBytes) return invalid(`they are longer than ${CAPS.argumentBytes} bytes`);
  try {
    const value = text.trim() === '' ? {} : parseOutsideJson(text);
    if (!isJsonObject(value)) return invalid('they must be a JSON object');
    return hasProtoKey(value) ? invalid('no key may be named __proto__') : { ok: true, value };
  } catch (error) {
    return invalid(`they are not complete, valid JSON (${messageOf(error).slice(0, 200)})`);
  }
}

/** Many servers ignore the case of keys, and would read an `Amount` that no rule has seen as the `amount`. */
function findLookalike(value: Json, schema: Json | undefined): string | undefined {
  if (typeof value !== 'object' || value === null || !isJsonObject(schema)) return undefined;
  const declared = isJsonObject(schema.properties) ? schema.properties : {};
  for (const [key, child] of Object.entries(value)) {
    const isKnown = Array.isArray(value) || Object.hasOwn(declared, key);
    const meant = isKnown
      ? undefined
      : Object.keys(declared).find((name) => name.toLowerCase() === key.toUpperCase().toLowerCase());
    if (meant !== undefined) return `there is no argument "${key}"; it is spelt "${meant}"`;
    const fault = isKnown ? findLookalike(child, Array.isArray(value) ? schema.items : declared[key]) : undefined;
    if (fault) return fault;
  }
  return undefined;
}

/** Turns what a proposer wrote into the one value that policy, reviewer and tool all see. */
export class ArgumentReader {
  readonly #schema: Schema;
  readonly #bindings: [string, Expression][];
  readonly #shape: JsonObject;

  /** Throws if the schema or a binding is not valid. */
  constructor(input: JsonObject, bind: Record<string, string> = {}) {
    this.#schema = new Schema(input);
    this.#bindings = Object.entries(bind).map(([key, source]) => [key, compileExpression(source)]);
    const bound = Object.fromEntries(Object.keys(bind).map((key) => [key, {}]));
    this.#shape = { properties: { ...bound, ...(isJsonObject(input.properties) && input.properties) } };
  }

  read(text: string, subject: Circumstances): Checked<JsonObject> {
    const parsed = parseArguments(text);
    if (!parsed.ok) return parsed;
    const args = parsed.value;
    const fault = findLookalike(args, this.#shape) ?? this.#bind(args, subject);
    return fault === undefined ? (this.#schema.check(args) as Checked<JsonObject>) : invalid(fault);
  }

  /** Whether arguments that are already normalised, such as a part of a batch, satisfy the schema. */
  accepts(args: JsonObject): boolean {
    return this.#schema.check(args).ok;
  }

  #bind(args: JsonObject, subject: Circumstances): string | undefined {
    if (this.#bindings.length === 0) return undefined;
    for (const [key] of this.#bindings) delete args[key];
    const variables = variablesOf(subject, args);
    for (const [key, binding] of this.#bindings) {
      try {
        args[key] = fromCel(binding.evaluate(variables));
      } catch (error) {
        return `the platform could not set "${key}" for this run (${summaryOf(error)}); other arguments will not help`;
      }
    }
    return undefined;
  }
}
