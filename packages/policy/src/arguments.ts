import { CAPS, isJsonObject, messageOf, parseOutsideJson, type Json, type JsonObject } from '@keelson/contracts';
import { compileExpression, fromCel, summaryOf, type Expression } from './expression.ts';
import { Schema, type Checked } from './schemas/schema.ts';
import { variablesOf, type Subject } from './subject.ts';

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

/** Turns what a proposer wrote into the one value that policy, reviewer and tool all see. */
export class ArgumentReader {
  readonly #schema: Schema;
  readonly #bindings: [string, Expression][];
  readonly #declared: string[];

  /** Throws if the schema or a binding is not valid. */
  constructor(input: JsonObject, bind: Record<string, string> = {}) {
    this.#schema = new Schema(input);
    this.#bindings = Object.entries(bind).map(([key, source]) => [key, compileExpression(source)]);
    this.#declared = [...Object.keys(isJsonObject(input.properties) ? input.properties : {}), ...Object.keys(bind)];
  }

  read(text: string, subject: Omit<Subject, 'args'>): Checked<JsonObject> {
    const parsed = parseArguments(text);
    if (!parsed.ok) return parsed;
    const args = parsed.value;
    const fault = this.#findLookalike(args) ?? this.#bind(args, subject);
    return fault === undefined ? (this.#schema.check(args) as Checked<JsonObject>) : invalid(fault);
  }

  /** Many servers ignore the case of keys, and would read an `Amount` that no rule has seen as the `amount`. */
  #findLookalike(args: JsonObject): string | undefined {
    for (const key of Object.keys(args)) {
      if (this.#declared.includes(key)) continue;
      const folded = key.toUpperCase().toLowerCase();
      const meant = this.#declared.find((declared) => declared.toLowerCase() === folded);
      if (meant !== undefined) return `there is no argument "${key}"; it is spelt "${meant}"`;
    }
    return undefined;
  }

  #bind(args: JsonObject, subject: Omit<Subject, 'args'>): string | undefined {
    if (this.#bindings.length === 0) return undefined;
    for (const [key] of this.#bindings) delete args[key];
    const variables = variablesOf({ ...subject, args });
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
