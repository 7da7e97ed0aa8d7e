import type { Reading, Ruling } from '@keelson/contracts';
import type { CompiledRule } from './rules.ts';
import type { Subject } from './subject.ts';

/** These ask for a confirmation rather than a second opinion, so whoever started the run may give it. */
function builtIn(id: string, verdict: Ruling, reason?: string): CompiledRule {
  return { id, tools: [], verdict, reason, allowSelf: true, source: { id } };
}

const HARMLESS = builtIn('default', 'allow');
const UNMATCHED = builtIn('default', 'approve', 'No rule allows this call, and it is not a read');
export const TOO_COSTLY = builtIn(
  'too_costly',
  'block',
  'The rules take too long on these arguments; send fewer items at once',
);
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

export function taintRules(labels: readonly string[], read: Pick<Reading, 'untrusted' | 'private'>): CompiledRule[] {
  const rules: CompiledRule[] = [];
  if (read.untrusted && labels.includes('irreversible')) rules.push(IRREVERSIBLE);
  if (read.untrusted && read.private && labels.includes('external')) rules.push(EXTERNAL);
  return rules;
}

/**
 * Adds the default where nothing matched, and the rules on taint unless an `allow` is exempt from them.
 * A built-in write stays within Keelson and has a safeguard of its own, as memory has its quarantine.
 */
export function withBuiltInRules(matched: readonly CompiledRule[], { tool, reading }: Subject): CompiledRule[] {
  const exempt = matched.some((rule) => rule.verdict === 'allow' && rule.exempt?.includes('taint'));
  const own = matched.length > 0 ? matched : [tool.effect === 'read' || tool.builtIn ? HARMLESS : UNMATCHED];
  return [...own, ...(exempt ? [] : taintRules(tool.labels, reading))];
}
