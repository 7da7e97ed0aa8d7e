import type { EffectClass, EventData, JsonObject, Purpose, Requirement, Verdict } from '@keelson/contracts';
import { narrow, type Selection } from '@keelson/policy';

export type CallEnd = Omit<EventData<'tool.finished'>, 'callId'>;
export type Answer = Omit<EventData<'tool.accepted'>, 'callId'>;

/** What a proposer wrote. */
export interface Proposal {
  readonly id: string;
  readonly invocation: number;
  readonly wireId: string;
  readonly name: string;
  readonly arguments: string;
  readonly cutOff: boolean;
  /** The agent's definition asked for it. `fault` says why its arguments could not be made. */
  readonly forced?: true;
  readonly fault?: string;
  /** Of a follow-up: a call that Keelson proposes for the sake of another, and that no model sees. */
  readonly serves: { readonly callId: string; readonly purpose: Purpose } | undefined;
}

export interface Call extends Proposal {
  /** Its own id, unless it is a part of a batch that was split. */
  readonly proposalId: string;
  /** `new` has not reached the gate, `held` awaits approval, `following` a follow-up, and `waiting` any other wait. */
  readonly phase: 'new' | 'ready' | 'held' | 'sending' | 'following' | 'waiting' | 'finished';

  /** As the gate read them. */
  readonly tool: string;
  readonly version: number | undefined;
  readonly effect: EffectClass | undefined;
  /** Of the whole batch; `argsOf` gives what is sent. */
  readonly args: JsonObject | undefined;
  readonly verdict: Verdict | undefined;
  /** The list whose items are handled one by one, and those of them that this part carries. */
  readonly each: string | undefined;
  readonly only: Selection | undefined;
  /** The requirements that reviewers have met. */
  readonly approval: readonly Requirement[];
  readonly editedTo: string | undefined;

  readonly sends: number;
  /** How many of the sends a transport put off, and why and since when it has been doing so. */
  readonly deferrals: number;
  readonly deferral: { readonly reason: string; readonly since: number } | undefined;
  /** How often its items have failed before. */
  readonly itemRetries: number;
  readonly start: (EventData<'tool.started'> & { readonly at: number }) | undefined;
  readonly charge: CallEnd['refund'];
  readonly tallies: Record<string, number> | undefined;
  readonly notBefore: number;
  /** Whether a runner has it. */
  readonly claimed: boolean;
  /** Whether an earlier send may have reached the tool. */
  readonly uncertain: boolean;

  /** The tool's yes, while its effect is being followed. */
  readonly answer: (Answer & { readonly at: number }) | undefined;
  readonly followUp: FollowUp | undefined;
  /** How many of the reads that must come before it have allowed it. */
  readonly probesPassed: number;
  /** Of a write to memory: what the agent's check found, once it has been made. */
  readonly confirmed?: boolean;
  /** Those that have not been weighed. */
  readonly callbacks: readonly string[];
  readonly end: CallEnd | undefined;
  readonly endSeq: number;
  readonly endAt: number;
}

/** The latest follow-up of a call. It has `heard` from its end until that has been weighed. */
export interface FollowUp {
  readonly id: string;
  readonly purpose: Purpose;
  /** Counts those in a row with this purpose, from 1. */
  readonly round: number;
  readonly heard: Call | undefined;
}

export function newCall({
  id,
  invocation,
  wireId,
  name,
  arguments: text,
  cutOff,
  forced,
  fault,
  serves,
}: Proposal): Call {
  return {
    id,
    invocation,
    wireId,
    name,
    arguments: text,
    cutOff,
    forced,
    fault,
    serves,
    proposalId: id,
    phase: 'new',
    tool: name,
    version: undefined,
    effect: undefined,
    args: undefined,
    verdict: undefined,
    each: undefined,
    only: undefined,
    approval: [],
    editedTo: undefined,
    sends: 0,
    deferrals: 0,
    deferral: undefined,
    itemRetries: 0,
    start: undefined,
    charge: undefined,
    tallies: undefined,
    notBefore: 0,
    claimed: false,
    uncertain: false,
    answer: undefined,
    followUp: undefined,
    probesPassed: 0,
    callbacks: [],
    end: undefined,
    endSeq: 0,
    endAt: 0,
  };
}

export const argsOf = ({ args = {}, only }: Call): JsonObject => narrow(args, only);

/** The sends that were really tried. */
export const attemptsOf = ({ sends, deferrals }: Call): number => sends - deferrals;

export const isWrite = ({ effect }: Call): boolean => effect !== undefined && effect !== 'read';
export const isTurnedAway = ({ end }: Call): boolean => end?.outcome === 'denied' || end?.outcome === 'invalid';
export const succeeded = (end: CallEnd | undefined): boolean => end?.outcome === 'ok' || end?.outcome === 'empty';

export const mayHaveHappened = (call: Call): boolean =>
  call.effect !== 'read' && (call.uncertain || call.claimed || call.phase === 'sending' || call.answer !== undefined);

/** Whether this call changed nothing itself. A duplicate's effect is that of the first, and a fallback's its own. */
export const hadNoEffect = ({ outcome, reused, via }: CallEnd): boolean =>
  outcome === 'error' ||
  outcome === 'denied' ||
  outcome === 'invalid' ||
  outcome === 'cancelled' ||
  reused !== undefined ||
  via !== undefined;

/** Gathers the parts of each batch, which always stand next to each other. */
export function byProposal(calls: readonly Call[]): [Call, ...Call[]][] {
  const proposals: [Call, ...Call[]][] = [];
  for (const call of calls) {
    const last = proposals.at(-1);
    if (last?.[0].proposalId === call.proposalId) last.push(call);
    else proposals.push([call]);
  }
  return proposals;
}
