import { CAPS, type Json } from '@keelson/contracts';
import { listAt } from './batch.ts';
import { summaryOf, toCel, type Variables } from './expression.ts';
import type { CompiledRule } from './rules.ts';
import { celCall, variablesOf, type Subject } from './subject.ts';
import type { RunningTotal } from './totals.ts';

/** A rule that cannot be evaluated matches unless it allows: an error never allows. */
const inDoubt = (rule: CompiledRule, error: string): CompiledRule | undefined =>
  rule.verdict === 'allow' ? undefined : { ...rule, source: { ...rule.source, error } };

/** Tries rules on one call. History and totals are worked out once, and only if a rule reads them. */
export class Matcher {
  /** The totals that were read, by title. */
  totals: Record<string, number> | undefined;
  readonly #subject: Subject;
  readonly #variables: Variables;
  #totalsByPolicy: Map<readonly RunningTotal[], Map<string, number>> | undefined;

  constructor(subject: Subject) {
    this.#subject = subject;
    this.#variables = variablesOf(subject, subject.args);
  }

  /** The rule, if it matches this item of its list. */
  matchItem(rule: CompiledRule, item: Json): CompiledRule | undefined {
    this.#variables.item = toCel(item);
    return this.#evaluate(rule);
  }

  /** The rule, if it matches the call as a whole. With `each`, it allows only if it allows all items. */
  matchCall(rule: CompiledRule): CompiledRule | undefined {
    if (rule.each === undefined) return this.#evaluate(rule);
    const list = listAt(this.#subject.args, rule.each);
    if (!list) return inDoubt(rule, `${rule.each} is not a list`);
    if (list.length > CAPS.itemsPerCall) return inDoubt(rule, `${rule.each} has more than ${CAPS.itemsPerCall} items`);
    const matches = list.map((item) => this.matchItem(rule, item));
    return rule.verdict === 'allow' && matches.includes(undefined) ? undefined : matches.find(Boolean);
  }

  #evaluate(rule: CompiledRule): CompiledRule | undefined {
    const { condition, totals } = rule;
    if (!condition) return rule;
    const variables = this.#variables;
    if (condition.names.has('calls')) variables.calls ??= this.#earlierCalls();
    if (totals) variables.totals = this.#valuesOf(totals);
    try {
      const result = condition.evaluate(variables);
      if (typeof result !== 'boolean') return inDoubt(rule, 'The condition gave neither true nor false');
      return result ? rule : undefined;
    } catch (error) {
      return inDoubt(rule, summaryOf(error));
    }
  }

  #earlierCalls(): unknown[] {
    const { calls, siblings = [] } = this.#subject;
    return calls().flatMap((call) => (siblings.includes(call.id) ? [] : [celCall(call)]));
  }

  #valuesOf(totals: readonly RunningTotal[]): Map<string, number> {
    const known = (this.#totalsByPolicy ??= new Map()).get(totals);
    if (known) return known;
    const values = new Map<string, number>();
    for (const total of totals) {
      const value = total.valueFor(this.#subject);
      if (value === undefined) continue;
      values.set(total.name, value);
      (this.totals ??= {})[total.title] = value;
    }
    this.#totalsByPolicy.set(totals, values);
    return values;
  }
}
