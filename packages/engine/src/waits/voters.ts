import { Problem, type Requirement, type Signer } from '@keelson/contracts';
import type { Draft } from '../draft.ts';
import type { RunState } from '../state.ts';
import type { Decision, Wait } from './state.ts';

type Moment = Pick<Draft, 'state' | 'now'>;

/** Who answers a wait. */
export type Voter =
  /** `aliases` are the ids under which this principal may be a run's end user. */
  | { kind: 'reviewer'; by: Signer; groups: readonly string[]; aliases: readonly string[] }
  /** An end user, whose word the team's own app passes on. */
  | { kind: 'user'; by: Signer; userId: string };

export function requireOwnUser({ lifecycle }: RunState, voter: Voter): void {
  if (voter.kind === 'user' && voter.userId !== lifecycle.run.user?.id) {
    throw new Problem('forbidden', 'The run is not on behalf of this user');
  }
}

function isSelf({ lifecycle, conversation }: RunState, voter: Voter & { kind: 'reviewer' }): boolean {
  return conversation.senders.includes(voter.by.id) || voter.aliases.some((alias) => alias === lifecycle.run.user?.id);
}

/** Why the voter does not count for a requirement, if they do not. */
function objection(
  { state, now }: Moment,
  { askedAt }: Wait,
  requirement: Requirement,
  voter: Voter,
): string | undefined {
  const { rule, approver, reviewers, escalateTo = [], escalateAfterMs = Infinity, allowSelf } = requirement;
  if (approver === 'user' && voter.kind === 'user') return undefined;
  if (voter.kind === 'user') return `The rule "${rule}" takes a reviewer, not the end user`;
  if (!allowSelf && isSelf(state, voter)) {
    return `Under the rule "${rule}", whoever started the run or is its user cannot approve as a reviewer`;
  }
  const belongs = (groups: readonly string[]): boolean => groups.some((group) => voter.groups.includes(group));
  if (now >= askedAt + escalateAfterMs && belongs(escalateTo)) return undefined;
  if (approver === 'user') return `The rule "${rule}" takes the end user's own confirmation`;
  return !reviewers || belongs(reviewers)
    ? undefined
    : `The rule "${rule}" takes a reviewer of: ${reviewers.join(', ')}`;
}

export const votesMissing = (
  requirements: readonly Requirement[],
  votes: readonly Pick<Decision, 'meets'>[],
): number[] =>
  requirements.map(({ quorum }, index) =>
    Math.max(0, quorum - votes.filter(({ meets }) => meets?.includes(index)).length),
  );

/** The positions of the open requirements that the voter's approval would count for, or why there is none. */
export function standingOf(
  moment: Moment,
  wait: Wait,
  voter: Voter,
): { meets: number[]; objection: string | undefined } {
  const missing = votesMissing(wait.requirements, wait.decisions);
  const open = wait.requirements.flatMap((requirement, index) =>
    missing[index] ? { index, objection: objection(moment, wait, requirement, voter) } : [],
  );
  const meets = open.flatMap(({ index, objection: raised }) => (raised ? [] : index));
  return { meets, objection: meets.length > 0 ? undefined : open[0]?.objection };
}
