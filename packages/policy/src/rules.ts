import type { JsonObject, MatchedRule, PolicyResource, Rule, Versioned } from '@keelson/contracts';
import { compileExpression, type Expression } from './expression.ts';
import { coversTool } from './pattern.ts';
import { RunningTotal } from './totals.ts';

export interface CompiledRule extends Rule {
  source: MatchedRule;
  condition?: Expression;
  /** Those of its policy, if it reads any. */
  totals?: readonly RunningTotal[];
}

interface CompiledPolicy {
  agents: string[] | undefined;
  rules: CompiledRule[];
  totals: RunningTotal[];
}

/** Throws if the source is not a CEL expression that can give true or false. */
export function compileCondition(source: string): Expression {
  const condition = compileExpression(source);
  if (condition.type !== 'bool' && condition.type !== 'dyn') {
    throw new Error(`The condition gives a ${condition.type}, not true or false`);
  }
  return condition;
}

function compilePolicy({
  name,
  version,
  agents,
  rules,
  totals: specs = [],
}: Versioned<PolicyResource>): CompiledPolicy {
  const totals = specs.map((spec) => new RunningTotal(name, spec));
  const compileRule = (rule: Rule): CompiledRule => {
    const condition = rule.when === undefined ? undefined : compileCondition(rule.when);
    const source = { id: rule.id, policy: name, version };
    return { ...rule, source, condition, totals: condition?.names.has('totals') ? totals : undefined };
  };
  return { agents, totals, rules: rules.map(compileRule) };
}

/** The policies in force for a tenant at one revision of its configuration, compiled once. */
export class Rulebook {
  readonly revision: number;
  readonly #policies: CompiledPolicy[];
  readonly #applicable = new Map<string, CompiledRule[]>();

  constructor(policies: readonly Versioned<PolicyResource>[], revision: number) {
    this.revision = revision;
    this.#policies = policies.map(compilePolicy);
  }

  /** Whether any verdict can depend on a run's other calls. */
  get readsHistory(): boolean {
    return this.#policies.some(({ rules }) =>
      rules.some(({ condition, totals }) => totals ?? condition?.names.has('calls')),
    );
  }

  /** The rules that speak about this tool. */
  rulesFor(agent: string, tool: { name: string; builtIn: boolean }): readonly CompiledRule[] {
    const key = `${agent}/${tool.name}`;
    let rules = this.#applicable.get(key);
    if (!rules) {
      rules = this.#policiesOf(agent).flatMap((policy) => policy.rules.filter((rule) => coversTool(rule.tools, tool)));
      this.#applicable.set(key, rules);
    }
    return rules;
  }

  /** The end user's counters that verdicts on this agent's calls can read at this time. */
  countersFor(agent: string, nowMs: number): string[] {
    return this.#totalsOf(agent).flatMap((total) => total.counterAt(nowMs) ?? []);
  }

  /** What a call that is sent now adds to the end user's counters. */
  talliesFor(agent: string, tool: string, args: JsonObject, nowMs: number): Record<string, number> | undefined {
    const tallies = this.#totalsOf(agent).flatMap((total): [string, number][] => {
      const counter = total.counterAt(nowMs);
      const amount = counter && total.amountOf(tool, args);
      return counter && amount ? [[counter, amount]] : [];
    });
    return tallies.length > 0 ? Object.fromEntries(tallies) : undefined;
  }

  #policiesOf(agent: string): CompiledPolicy[] {
    return this.#policies.filter((policy) => policy.agents?.includes(agent) ?? true);
  }

  #totalsOf(agent: string): RunningTotal[] {
    return this.#policiesOf(agent).flatMap((policy) => policy.totals);
  }
}
