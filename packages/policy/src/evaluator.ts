import type { Json, JsonObject } from '@keelson/contracts';
import { LRUCache } from 'lru-cache';
import { compileExpression, fromCel, summaryOf, toCel, type Expression, type Variables } from './expression.ts';
import type { Checked } from './schemas/schema.ts';
import { celCall, valueOf, variablesOf, type Circumstances } from './subject.ts';

/** What has come back, as the text that the log holds. */
export interface Heard {
  result?: string;
  answer?: string;
  location?: string;
  /** For a forced call. */
  message?: string;
}

const compiled = new LRUCache<string, Expression>({
  max: 10_000,
  memoMethod: (source) => compileExpression(source, 'tool'),
});

/** Evaluates a tool's own expressions about one call. Nothing is converted that no expression reads. */
export class Evaluator {
  readonly #variables: Variables;
  readonly #onDemand: [keyof Variables & ('calls' | keyof Heard), () => unknown][];

  constructor(circumstances: Circumstances, args: JsonObject, { result, answer, location, message }: Heard = {}) {
    this.#variables = variablesOf(circumstances, args);
    this.#onDemand = [
      ['calls', () => circumstances.calls().map(celCall)],
      ['result', () => toCel(valueOf(result))],
      ['answer', () => toCel(valueOf(answer))],
      ['location', () => location ?? null],
      ['message', () => message ?? null],
    ];
  }

  value(source: string, item?: Json): Checked<Json> {
    try {
      const { names, evaluate } = compiled.memo(source);
      for (const [name, make] of this.#onDemand) if (names.has(name)) this.#variables[name] ??= make();
      this.#variables.item = item === undefined ? undefined : toCel(item);
      return { ok: true, value: fromCel(evaluate(this.#variables)) };
    } catch (error) {
      return { ok: false, error: summaryOf(error) };
    }
  }

  /** `undefined` if the condition cannot be evaluated, which is neither a yes nor a no. */
  holds(source: string): boolean | undefined {
    const checked = this.value(source);
    return checked.ok && typeof checked.value === 'boolean' ? checked.value : undefined;
  }
}
