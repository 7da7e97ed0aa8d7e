import type { StoredEvent } from './chain.ts';

/** A change to one account of the ledger. */
export interface Posting {
  account: string;
  /** The agent, end user or key; empty for the tenant. */
  subject: string;
  /** Whether many runs post to it at once, so that it is worth striping. */
  shared: boolean;
  spent: number;
  held: number;
  ceiling?: number;
  /** The commit is refused if spent and held would pass the ceiling. */
  gated: boolean;
  /** Spending that reaches one of these is announced through the outbox, once. */
  marks?: number[];
}

export const USAGE_AMOUNTS = [
  'turns',
  'tokens',
  'outputTokens',
  'nanos',
  'estimatedNanos',
  'heldTokens',
  'heldNanos',
] as const;

/** A change to what was used on one day. An empty text stands for none. */
export interface UsageEntry extends Record<(typeof USAGE_AMOUNTS)[number], number> {
  day: string;
  agent: string;
  model: string;
  tool: string;
  user: string;
  key: string;
}

export interface WaitRow {
  id: string;
  kind: string;
  status: string;
  agent: string;
  tool: string | null;
  claimed: boolean;
  endUser: string | undefined;
  position: string;
  view: string;
}

/** What never changes about a run, and what lists filter by. */
export interface RunFacts {
  agent: string;
  endUser: string | undefined;
  externalId: string | undefined;
  parentId: string | undefined;
  tags: string[];
  /** In lower case, for searching. */
  words: string;
  createdAt: number;
}

/** Everything that one step of one run writes, all of it or none. */
export interface Commit {
  runId: string;
  /** The guard: the head that was read, the lease of a worker, and the configuration that the decision read. */
  guard: { seq: number; epoch?: number; revision?: number };
  /** They share their time and their actor. */
  events: readonly StoredEvent[];
  run: {
    head: number;
    status: string;
    updatedAt: number;
    view: string | undefined;
    /** `null` if only a command can move the run. */
    wakeDelayMs: number | null;
    /** With the first events only. */
    facts?: RunFacts;
    /** The lease under which a new run begins. */
    lease?: { worker: string; epoch: number };
  };
  release: boolean;
  waits: readonly WaitRow[];
  usage: readonly UsageEntry[];
  postings: readonly Posting[];
  outbox: readonly { topic: string; payload: string }[];
}

/** `moved` is also the answer to a new run whose id or external id is taken. */
export type Refusal = 'reconfigured' | 'fenced' | 'moved' | 'over_budget';
export type CommitResult = 'committed' | Refusal;
