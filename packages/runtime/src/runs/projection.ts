import { stringifyJson, type RunEvent, type WaitView } from '@keelson/contracts';
import { changedWaits, movementsOf, statusOf, viewRun, wakeDelayMs, type Draft, type RunState } from '@keelson/engine';
import { chain, type Commit, type Head, type WaitRow } from '@keelson/store';
import { postingsOf, type Ceiling } from '../budgets/accounts.ts';
import { unreadMessages } from '../deliveries/dead-letters.ts';
import type { Configuration } from '../resources/configuration.ts';
import { factsOf } from './filters.ts';

/** Events, with the states on either side of them. */
type Step = Pick<Draft, 'before' | 'state' | 'now'> & { events: readonly RunEvent[] };

export const isResting = (status: string): boolean => status !== 'queued' && status !== 'running';

function waitRow(wait: WaitView): WaitRow {
  const { id, kind, status, createdAt } = wait;
  const position = `${createdAt}~${id.replace(/\d+$/, (seq) => seq.padStart(10, '0'))}`;
  return { id, kind, status, position, view: stringifyJson(wait) };
}

/** A busy run's view is not kept: it grows with the run, and writing it on each turn would make that cost quadratic. */
function runRow(before: RunState, state: RunState, now: number): Commit['run'] {
  const status = statusOf(state);
  return {
    head: state.seq,
    status,
    view: isResting(status) ? stringifyJson(viewRun(state)) : undefined,
    wakeDelayMs: wakeDelayMs(state, now),
    facts: before.seq === 0 ? factsOf(state) : undefined,
  };
}

/** What a step changes in the tables that are derived from the log. Live commits and rebuilds both come through here. */
export function project({ before, state, events, now }: Step, ceilings: readonly Ceiling[] = []): Commit {
  return {
    runId: state.id,
    guard: { seq: before.seq },
    events: [],
    run: runRow(before, state, now),
    release: false,
    waits: changedWaits(before, state).map(waitRow),
    postings: postingsOf(movementsOf(before, events), ceilings),
    outbox: [],
  };
}

export interface Terms {
  /** What the decision read, if it read any. */
  configuration?: Configuration;
  lease?: { epoch: number; release: boolean };
}

export function commitOf(draft: Draft, head: Head, { configuration, lease }: Terms): Commit {
  return {
    ...project(draft, configuration?.ceilings),
    guard: { seq: head.seq, epoch: lease?.epoch, revision: configuration?.revision },
    events: chain(head, draft.events),
    release: lease?.release ?? false,
    outbox: unreadMessages(draft),
  };
}
