import type { PolicyResource, Rule } from '@keelson/contracts';
import { taintRules } from '../built-in-rules.ts';
import type { Subject } from '../subject.ts';
import { coversTool } from '../pattern.ts';

const isAllowing = ({ verdict, shadow }: Rule): boolean => verdict === 'allow' && !shadow;

/** Says when the built-in rules on taint will hold a call to the tool although the rule allows it. */
export function overrideOf(rule: Rule, policy: PolicyResource, tool: Subject['tool']): string | undefined {
  if (!isAllowing(rule) || rule.exempt?.includes('taint')) return undefined;
  const [holding] = taintRules(tool.labels, { untrusted: true, private: true });
  const exempts = (other: Rule): boolean =>
    isAllowing(other) && !other.when && !!other.exempt?.includes('taint') && coversTool(other.tools, tool);
  if (!holding || policy.rules.some(exempts)) return undefined;
  return (
    `The rule "${rule.id}" of the policy "${policy.name}" allows "${tool.name}", but the built-in rule ${holding.id} ` +
    `will ask for approval when: ${holding.reason}. To allow it even then, give the rule exempt: [taint].`
  );
}
