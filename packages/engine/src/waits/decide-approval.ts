import { Problem, type DecisionBody } from '@keelson/contracts';
import { listAt } from '@keelson/policy';
import { canSendAlone, itemsOfCall, splitCall } from '../calls/split.ts';
import { toolOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import type { GateWorld } from '../world.ts';
import { callOfWait, denyHeld } from './approvals.ts';
import { editApproval } from './edit-approval.ts';
import { openWait, waitById, type Wait } from './state.ts';
import { fingerprintOf } from './view.ts';
import { requireOwnUser, standingOf, votesMissing, type Voter } from './voters.ts';

const CLAIM_MS = 15 * 60_000;

function unclaimedApproval(draft: Draft, waitId: string, voter: Voter): Wait {
  const wait = openWait(draft, waitId, 'approval');
  const { claim } = wait;
  if (voter.kind === 'reviewer' && claim && claim.until > draft.now && claim.by.id !== voter.by.id) {
    throw new Problem('claimed', `${claim.by.name} has claimed this until ${new Date(claim.until).toISOString()}`);
  }
  return wait;
}

function requireStanding(draft: Draft, wait: Wait, voter: Voter): void {
  const { objection } = standingOf(draft, wait, voter);
  if (objection) throw new Problem('forbidden', objection);
}

/** Keeps other reviewers off an approval for a while. The same reviewer renews or releases the claim. */
export function claimApproval(draft: Draft, waitId: string, voter: Voter, keep: boolean): void {
  const wait = unclaimedApproval(draft, waitId, voter);
  if (keep) requireStanding(draft, wait, voter);
  if (keep || wait.claim)
    draft.add('approval.claimed', { waitId, by: voter.by, until: draft.now + (keep ? CLAIM_MS : 0) });
}

/** The items that every vote so far, and this one, approves: as positions in the list that was proposed. */
function agreedItems(draft: Draft, wait: Wait, chosen: number[] | undefined, world: GateWorld): number[] | undefined {
  const votes = [...wait.decisions.map(({ items }) => items), chosen].flatMap((items) =>
    items ? [new Set(items)] : [],
  );
  if (votes.length === 0) return undefined;
  const list = wait.each !== undefined && wait.args && listAt(wait.args, wait.each);
  if (!list)
    throw new Problem('invalid_request', 'items: This approval has no items; a rule with `each` gives it some');
  if (chosen?.some((index) => index >= list.length)) {
    throw new Problem(
      'invalid_request',
      `items: Expected indexes of this approval's items, from 0 to ${list.length - 1}`,
    );
  }
  const call = callOfWait(draft, wait);
  const agreed = itemsOfCall(call).filter((_, index) => votes.every((vote) => vote.has(index)));
  if (agreed.length === 0)
    throw new Problem('invalid_request', 'items: Earlier votes approve none of these; deny instead');
  if (agreed.length === list.length) return undefined;
  if (canSendAlone(call, toolOf(world.definition, call), agreed)) return agreed;
  throw new Problem('edit_refused', "The tool's schema does not take a call with only these items");
}

function vote(draft: Draft, wait: Wait, { items, comment }: DecisionBody, voter: Voter, world: GateWorld): void {
  const { meets, objection } = standingOf(draft, wait, voter);
  // An edit can lead to terms that its author does not meet. It then waits for others.
  if (objection) return;
  const agreed = agreedItems(draft, wait, items, world);
  const votesNeeded = Math.max(0, ...votesMissing(wait.requirements, [...wait.decisions, { meets }]));
  const call = callOfWait(draft, wait);
  draft.add('approval.decided', {
    waitId: wait.id,
    callId: call.id,
    decision: 'approve',
    by: voter.by,
    meets,
    items,
    votesNeeded,
    comment,
  });
  if (votesNeeded > 0 || !agreed) return;

  const approved = new Set(agreed);
  const [, rest] = splitCall(draft, call, [agreed, itemsOfCall(call).filter((index) => !approved.has(index))]);
  if (rest) denyHeld(draft, rest, wait, `left out by a reviewer${comment ? `: ${comment}` : '.'}`);
}

/** Any reviewer may deny, since that lets nothing happen. */
function deny(draft: Draft, wait: Wait, comment: string | undefined, voter: Voter): void {
  if (voter.kind === 'user' && !wait.requirements.some(({ approver }) => approver === 'user'))
    requireStanding(draft, wait, voter);
  const call = callOfWait(draft, wait);
  draft.add('approval.decided', {
    waitId: wait.id,
    callId: call.id,
    decision: 'deny',
    by: voter.by,
    meets: [],
    votesNeeded: 0,
    comment,
  });
  denyHeld(
    draft,
    call,
    wait,
    `denied by ${voter.kind === 'user' ? 'the user' : 'a reviewer'}${comment ? `: ${comment}` : '.'}`,
  );
}

export function decideApproval(draft: Draft, waitId: string, body: DecisionBody, voter: Voter, world: GateWorld): void {
  requireOwnUser(draft.state, voter);
  const seen = unclaimedApproval(draft, waitId, voter);
  if (body.fingerprint !== undefined && body.fingerprint !== fingerprintOf(seen)) {
    throw new Problem('approval_changed', 'The call has been edited since you read it; read it again');
  }
  if (body.decision === 'deny') return deny(draft, seen, body.comment, voter);

  if (body.args) {
    requireStanding(draft, { ...seen, decisions: [] }, voter);
    editApproval(draft, seen, body.args, voter.by, world);
  }
  const wait = waitById(draft.state, waitId);
  if (wait.decisions.some(({ by }) => by.id === voter.by.id)) {
    throw new Problem('already_decided', 'You have already approved this; it needs another reviewer');
  }
  if (wait === seen) requireStanding(draft, wait, voter);
  vote(draft, wait, body, voter, world);
}
