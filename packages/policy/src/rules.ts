import type { MatchedRule, PolicyResource, Rule, Versioned } from '@keelson/contracts';
import { compileExpression, type Expression } from './expression.ts';

export interface CompiledRule extends Rule {
  source: MatchedRule;
  condition?: Expression;
}

/** Whether a name fits a pattern in which `*` stands for any text. */
export function fitsPattern(pattern: string, name: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return pattern === name;
  if (!name.startsWith(first)) return false;
  let from = first.length;
  for (const piece of rest) {
    const found = name.indexOf(piece, from);
    if (found < 0) return false;
    from = found + piece.length;
  }
  return name.length - last.length >= from && name.endsWith(last);
}

/** Throws if the source is not a CEL expression that can give true or false. */
export function compileCondition(source: string): Expression {
  const condition = compileExpression(source);
  if (condition.type !== 'bool' && condition.type !== 'dyn') {
    throw new Error(`The condition gives a ${condition.type}, not true or false`);
  }
  return condition;
}

/** A tenant's policies at one revision of its configuration, compiled once. */
export class Rulebook {
  readonly revision: number;
  readonly #policies: { agents?: string[]; rules: CompiledRule[] }[];
  readonly #applicable = new Map<string, CompiledRule[]>();

  constructor(policies: readonly Versioned<PolicyResource>[], revision: number) {
    this.revision = revision;
    this.#policies = policies.map(({ name, version, agents, rules }) => ({
      agents,
      rules: rules.map((rule) => ({
        ...rule,
        source: { id: rule.id, policy: name, version },
        condition: rule.when === undefined ? undefined : compileCondition(rule.when),
      })),
    }));
  }

  /** The rules that speak about this tool. A built-in tool must be named: no wildcard takes away `give_up`. */
  rulesFor(agent: string, tool: { name: string; builtIn: boolean }): readonly CompiledRule[] {
    const key = `${agent}/${tool.name}`;
    let rules = this.#applicable.get(key);
    if (!rules) {
      const covers = (pattern: string): boolean =>
        tool.builtIn ? pattern === tool.name : fitsPattern(pattern, tool.name);
      rules = this.#policies
        .filter((policy) => policy.agents?.includes(agent) ?? true)
        .flatMap((policy) => policy.rules.filter((rule) => rule.tools.some(covers)));
      this.#applicable.set(key, rules);
    }
    return rules;
  }
}
