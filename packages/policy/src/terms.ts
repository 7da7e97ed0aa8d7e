import type { Requirement } from '@keelson/contracts';
import type { CompiledRule } from './rules.ts';

/** What the rules that hold a call ask of its approval. */
export interface Terms {
  requirements: Requirement[];
  expiresInMs: number;
  escalateAfterMs: number | undefined;
}

const DEFAULT_EXPIRY_SECONDS = 72 * 3600;

function requirementOf({
  source,
  quorum = 1,
  approver = 'reviewer',
  reviewers,
  escalate,
  allowSelf = false,
}: CompiledRule): Requirement {
  return { rule: source.id, policy: source.policy, quorum, approver, reviewers, escalateTo: escalate?.to, allowSelf };
}

const soonestMs = (seconds: number[]): number => Math.ceil(1000 * Math.min(...seconds));

export function termsOf(holding: readonly CompiledRule[]): Terms {
  const escalations = holding.flatMap((rule) => rule.escalate?.afterSeconds ?? []);
  return {
    requirements: holding.map(requirementOf),
    expiresInMs: soonestMs(holding.map((rule) => rule.expiresInSeconds ?? DEFAULT_EXPIRY_SECONDS)),
    escalateAfterMs: escalations.length > 0 ? soonestMs(escalations) : undefined,
  };
}

const groupsOf = ({ reviewers, escalateTo = [] }: Requirement): string[] | undefined =>
  reviewers && [...reviewers, ...escalateTo];

function isAsStrict(met: Requirement, asked: Requirement): boolean {
  const accepted = groupsOf(asked);
  return (
    met.rule === asked.rule &&
    met.policy === asked.policy &&
    met.approver === asked.approver &&
    met.quorum >= asked.quorum &&
    (asked.allowSelf || !met.allowSelf) &&
    (!accepted || (groupsOf(met)?.every((group) => accepted.includes(group)) ?? false))
  );
}

/** An approval covers the rules and terms that it was given under, and nothing stricter. */
export const covers = (met: readonly Requirement[], { requirements }: Terms): boolean =>
  requirements.every((asked) => met.some((one) => isAsStrict(one, asked)));
