import { headStatement, stringifyJson, type RunEvent, type WaitView } from '@keelson/contracts';
import { changedWaits, movementsOf, statusOf, viewRun, wakeDelayMs, type Draft, type RunState } from '@keelson/engine';
import { chain, type Commit, type Head, type WaitRow } from '@keelson/store';
import type { Allowance } from '../budgets/allowances.ts';
import { budgetPostings, tallyPostings, usageOf } from '../budgets/postings.ts';
import { newAuthorizations } from '../credentials/authorizations.ts';
import { unreadMessages } from '../deliveries/dead-letters.ts';
import { noticesOf } from '../notifications/notices.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { factsOf, quoted } from './filters.ts';

/** Events, with the states on either side of them. */
type Step = Pick<Draft, 'before' | 'state' | 'now'> & { events: readonly RunEvent[] };

export const isResting = (status: string): boolean => status !== 'queued' && status !== 'running';

function waitRow(wait: WaitView): WaitRow {
  const { id, kind, status, agent, tool, onBehalfOf, createdAt } = wait;
  const position = `${createdAt}~${id.replace(/\d+$/, (seq) => seq.padStart(10, '0'))}`;
  const claimed = wait.claim !== null;
  return {
    id,
    kind,
    status,
    agent,
    tool,
    claimed,
    endUser: quoted(onBehalfOf?.id),
    position,
    view: stringifyJson(wait),
  };
}

/** A busy run's view is not kept: it grows with the run, and writing it on each turn would make that cost quadratic. */
function runRow(before: RunState, state: RunState, now: number): Commit['run'] {
  const status = statusOf(state);
  return {
    head: state.seq,
    status,
    updatedAt: state.at,
    view: isResting(status) ? stringifyJson(viewRun(state)) : undefined,
    wakeDelayMs: wakeDelayMs(state, now),
    facts: before.seq === 0 ? factsOf(state) : undefined,
  };
}

/** What a step changes in the tables that are derived from the log. Live commits and rebuilds both come through here. */
export function project(
  step: Step,
  allowances: readonly Allowance[] = [],
  counters?: ReadonlyMap<string, number>,
): Commit {
  const { before, state, events, now } = step;
  const charges = movementsOf(before, events).map((movement) => ({ movement, usage: usageOf(state, movement) }));
  return {
    runId: state.id,
    guard: { seq: before.seq },
    events: [],
    run: runRow(before, state, now),
    release: false,
    waits: changedWaits(before, state).map(waitRow),
    usage: charges.map(({ usage }) => usage),
    postings: [
      ...charges.flatMap(({ movement, usage }) => budgetPostings(movement, usage, allowances)),
      ...tallyPostings(state, events, counters),
    ],
    outbox: [],
  };
}

export interface Terms {
  /** What the decision read. */
  configuration: Configuration;
  counters?: ReadonlyMap<string, number>;
  lease?: { epoch: number; release: boolean };
}

export function commitOf(
  { logSigner }: Runtime,
  draft: Draft,
  head: Head,
  { configuration, counters, lease }: Terms,
): Commit {
  const events = chain(head, draft.events);
  for (const event of events) {
    if (event.type === 'run.finished')
      event.signature = logSigner.sign(headStatement(configuration.tenantId, draft.state.id, event));
  }
  return {
    ...project(draft, configuration.allowances, counters),
    guard: { seq: head.seq, epoch: lease?.epoch, revision: configuration.revision },
    events,
    release: lease?.release ?? false,
    outbox: [...unreadMessages(draft), ...newAuthorizations(draft), ...noticesOf(draft, configuration)],
  };
}
