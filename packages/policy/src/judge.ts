import type { Ruling, Verdict } from '@keelson/contracts';
import { summaryOf, type Variables } from './expression.ts';
import type { CompiledRule, Rulebook } from './rules.ts';
import { variablesOf, type Subject } from './subject.ts';

export interface Judgement {
  verdict: Verdict;
  /** For `approve`: the strictest terms among the rules that matched. */
  quorum: number;
  expiresInMs: number;
}

const DEFAULT_EXPIRY_SECONDS = 72 * 3600;
const STRICTEST_FIRST: readonly Ruling[] = ['block', 'approve', 'allow'];

function builtIn(id: string, verdict: Ruling, reason?: string): CompiledRule {
  return { id, tools: [], verdict, reason, source: { id } };
}

const HARMLESS = builtIn('default', 'allow');
const UNMATCHED = builtIn('default', 'approve', 'No rule allows this call, and it is not a read');
const IRREVERSIBLE = builtIn(
  'taint.irreversible',
  'approve',
  'The run has read untrusted content, and this call cannot be undone',
);
const EXTERNAL = builtIn(
  'taint.external',
  'approve',
  'The run has read untrusted and private content, and this call can carry data to outsiders',
);

/** The rule if it matches. One that cannot be evaluated matches unless it allows: an error never allows. */
function match(rule: CompiledRule, variables: Variables): CompiledRule | undefined {
  try {
    const result = rule.condition ? rule.condition.evaluate(variables) : true;
    if (typeof result !== 'boolean') throw new Error('The condition gave neither true nor false');
    return result ? rule : undefined;
  } catch (error) {
    return rule.verdict === 'allow' ? undefined : { ...rule, source: { ...rule.source, error: summaryOf(error) } };
  }
}

function taintRules({ tool, taint }: Subject): CompiledRule[] {
  const rules: CompiledRule[] = [];
  if (taint.untrusted && tool.labels.includes('irreversible')) rules.push(IRREVERSIBLE);
  if (taint.untrusted && taint.private && tool.labels.includes('external')) rules.push(EXTERNAL);
  return rules;
}

function matchingRules(rulebook: Rulebook, subject: Subject): CompiledRule[] {
  const variables = variablesOf(subject);
  const matched: CompiledRule[] = [];
  for (const rule of rulebook.rulesFor(subject.agent.name, subject.tool)) {
    const found = match(rule, variables);
    if (found) matched.push(found);
  }
  const exempt = matched.some((rule) => rule.verdict === 'allow' && rule.exempt?.includes('taint'));
  if (matched.length === 0) matched.push(subject.tool.effect === 'read' ? HARMLESS : UNMATCHED);
  return exempt ? matched : [...matched, ...taintRules(subject)];
}

function reasonOf({ reason, source, verdict }: CompiledRule): string | undefined {
  if (verdict === 'allow') return undefined;
  const stated = reason ?? (verdict === 'block' ? 'This call is not permitted' : 'This call needs approval');
  return source.error ? `${stated} (the rule could not be evaluated: ${source.error})` : stated;
}

export function judge(rulebook: Rulebook, subject: Subject): Judgement {
  const matched = matchingRules(rulebook, subject);
  const ruling = STRICTEST_FIRST.find((strictest) => matched.some((rule) => rule.verdict === strictest)) ?? 'block';
  const deciding = matched.filter((rule) => rule.verdict === ruling);
  return {
    verdict: {
      ruling,
      rules: deciding.map((rule) => rule.source),
      reason: deciding[0] && reasonOf(deciding[0]),
      revision: rulebook.revision,
    },
    quorum: Math.max(...deciding.map((rule) => rule.quorum ?? 1)),
    expiresInMs: Math.ceil(1000 * Math.min(...deciding.map((rule) => rule.expiresInSeconds ?? DEFAULT_EXPIRY_SECONDS))),
  };
}
