import { dayOf, periodOf, type JsonObject, type Total } from '@keelson/contracts';
import { narrow } from './batch.ts';
import { compileExpression, toCel, type Expression } from './expression.ts';
import { fitsPattern } from './pattern.ts';
import type { EarlierCall, Subject } from './subject.ts';

/** Totals are added up in whole millionths, so that ten times 0.1 is 1. */
export const TALLY_UNIT = 1e6;

const LARGEST_AMOUNT = 1e12;

/** A sum over calls that rules can read. */
export class RunningTotal {
  readonly name: string;
  /** `POLICY/NAME`. */
  readonly title: string;
  readonly #spec: Total;
  readonly #amount: Expression;
  readonly #amounts = new WeakMap<EarlierCall, number>();

  constructor(policy: string, spec: Total) {
    this.name = spec.name;
    this.title = `${policy}/${spec.name}`;
    this.#spec = spec;
    this.#amount = compileExpression(spec.amount);
  }

  /** The ledger's account for a total per user at this time. A total per run needs none. */
  counterAt(nowMs: number): string | undefined {
    const { per, period = 'day' } = this.#spec;
    return per === 'user' ? `${this.title}/${periodOf(period, dayOf(nowMs))}` : undefined;
  }

  /** What a call adds. A negative amount is no amount, or it would make room under the total. */
  amountOf(tool: string, args: JsonObject): number | undefined {
    if (!this.#spec.tools.some((pattern) => fitsPattern(pattern, tool))) return 0;
    try {
      const result = this.#amount.evaluate({ args: toCel(args) });
      const amount = typeof result === 'bigint' ? Number(result) : result;
      return typeof amount === 'number' && amount >= 0
        ? Math.round(Math.min(amount, LARGEST_AMOUNT) * TALLY_UNIT)
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** With this call, and those ahead of it in its turn. If that cannot be known, no rule that reads it can be evaluated. */
  valueFor({ tool, args, only, nowMs, calls, counters }: Subject): number | undefined {
    const counter = this.counterAt(nowMs);
    const before = counter === undefined ? 0 : counters.get(counter);
    const own = this.amountOf(tool.name, narrow(args, only));
    if (before === undefined || own === undefined) return undefined;
    let sum = before + own;
    for (const call of calls()) {
      if (call.weight === 'ahead' || (call.weight === 'sent' && counter === undefined))
        sum += this.#amountOfEarlier(call);
    }
    return sum / TALLY_UNIT;
  }

  #amountOfEarlier(call: EarlierCall): number {
    const amount = this.#amounts.get(call) ?? this.amountOf(call.tool, call.args) ?? 0;
    this.#amounts.set(call, amount);
    return amount;
  }
}
