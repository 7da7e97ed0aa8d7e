import type { Requirement } from '@keelson/contracts';
import type { CompiledRule } from './rules.ts';

/** What the rules that hold a call ask of its approval. */
export interface Terms {
  requirements: Requirement[];
  expiresInMs: number;
  escalateAfterMs: number | undefined;
}

const DEFAULT_EXPIRY_SECONDS = 72 * 3600;

const toMs = (seconds: number): number => Math.ceil(1000 * seconds);

function requirementOf({
  source,
  quorum = 1,
  approver = 'reviewer',
  reviewers,
  escalate,
  allowSelf = false,
}: CompiledRule): Requirement {
  const escalation = { escalateTo: escalate?.to, escalateAfterMs: escalate && toMs(escalate.afterSeconds) };
  return { rule: source.id, policy: source.policy, quorum, approver, reviewers, ...escalation, allowSelf };
}

export function termsOf(holding: readonly CompiledRule[]): Terms {
  const requirements = holding.map(requirementOf);
  const escalations = requirements.flatMap(({ escalateAfterMs }) => escalateAfterMs ?? []);
  return {
    requirements,
    expiresInMs: toMs(Math.min(...holding.map((rule) => rule.expiresInSeconds ?? DEFAULT_EXPIRY_SECONDS))),
    escalateAfterMs: escalations.length > 0 ? Math.min(...escalations) : undefined,
  };
}

/** Whether everyone who could approve under `met` could have done so, as early, under `asked`. */
function hasNoMoreReviewers(met: Requirement, asked: Requirement): boolean {
  if (asked.approver === 'reviewer' && !asked.reviewers) return true;
  const atOnce = asked.reviewers ?? [];
  const inTime = (met.escalateAfterMs ?? 0) >= (asked.escalateAfterMs ?? Infinity) ? (asked.escalateTo ?? []) : [];
  const within = (groups: readonly string[], wider: readonly string[]): boolean =>
    groups.every((group) => wider.includes(group));
  return (
    (met.approver === 'user' || (!!met.reviewers && within(met.reviewers, atOnce))) &&
    within(met.escalateTo ?? [], [...atOnce, ...inTime])
  );
}

function isAsStrict(met: Requirement, asked: Requirement): boolean {
  return (
    met.rule === asked.rule &&
    met.policy === asked.policy &&
    met.approver === asked.approver &&
    met.quorum >= asked.quorum &&
    (asked.allowSelf || !met.allowSelf) &&
    hasNoMoreReviewers(met, asked)
  );
}

/** An approval covers the rules and terms that it was given under, and nothing stricter. */
export const covers = (met: readonly Requirement[], { requirements }: Terms): boolean =>
  requirements.every((asked) => met.some((one) => isAsStrict(one, asked)));
