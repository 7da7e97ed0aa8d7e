import type { KillSwitch } from '@keelson/contracts';
import type { Rulebook } from '@keelson/policy';
import type { Definition } from './definition.ts';

export type Meter = 'usd' | 'tokens';

/** One meter of a budget, in nanos or tokens. */
export interface BudgetStanding {
  budget: string;
  meter: Meter;
  /** The ceiling less what was spent. */
  left: number;
  /** What other runs hold of that. */
  held: number;
}

/** All that the gate reads besides the run's own log. */
export interface GateWorld {
  /** Pinned for the invocation. */
  definition: Definition;
  /** Always the current one. */
  rulebook: Rulebook;
  /** The end user's running totals as the ledger had them. A commit that adds to one is refused if it has risen since. */
  counters: ReadonlyMap<string, number>;
}

/** All that a decision reads besides the run's own log. */
export interface World extends GateWorld {
  switches: readonly KillSwitch[];
  /** Empty until the ledger has refused a hold: the commit enforces budgets, and these only explain a refusal. */
  standings: readonly BudgetStanding[];
  /** Record what has happened, and start nothing. */
  paused: boolean;
}
