import type { StoredEvent } from './chain.ts';

/** A change to one account of the ledger. With a ceiling, the commit is refused if spent and held would pass it. */
export interface Posting {
  account: string;
  spent: number;
  held: number;
  ceiling?: number;
}

export interface WaitRow {
  id: string;
  kind: string;
  status: string;
  position: string;
  view: string;
}

/** What never changes about a run, and what lists filter by. */
export interface RunFacts {
  agent: string;
  endUser: string | undefined;
  externalId: string | undefined;
  tags: string[];
  createdAt: number;
}

/** Everything that one step of one run writes, all of it or none. */
export interface Commit {
  runId: string;
  /** The guard: the head that was read, the lease of a worker, and the configuration that the decision read. */
  guard: { seq: number; epoch?: number; revision?: number };
  events: readonly StoredEvent[];
  run: {
    head: number;
    status: string;
    view: string | undefined;
    /** `null` if only a command can move the run. */
    wakeDelayMs: number | null;
    /** With the first events only. */
    facts?: RunFacts;
  };
  release: boolean;
  waits: readonly WaitRow[];
  postings: readonly Posting[];
  outbox: readonly { topic: string; payload: string }[];
}

/** `moved` is also the answer to a new run whose id or external id is taken. */
export type Refusal = 'reconfigured' | 'fenced' | 'moved' | 'over_budget';
export type CommitResult = 'committed' | Refusal;
