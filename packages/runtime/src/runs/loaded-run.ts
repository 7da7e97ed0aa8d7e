import { EVENT_VERSION, Problem } from '@keelson/contracts';
import { fold, initialState, type RunState } from '@keelson/engine';
import { decode, emptyHead, type Head, type StoredEvent } from '@keelson/store';
import { validate as isUuid } from 'uuid';
import { mayUseAgent, type Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';

/** A run's state, and the place in its log that the state reflects. */
export interface LoadedRun {
  state: RunState;
  head: Head;
  /** The length of its events' text, as a measure of its size in memory. */
  bytes: number;
  /** Where its latest snapshot is known to be. */
  snapshotSeq: number;
}

export const newRun = (id: string): LoadedRun => ({
  state: initialState(id),
  head: emptyHead(id),
  bytes: 0,
  snapshotSeq: 0,
});

/** For events whose effect on the state is already known. */
export function withEvents(
  { head, bytes, snapshotSeq }: LoadedRun,
  events: readonly StoredEvent[],
  state: RunState,
): LoadedRun {
  const { seq, hash } = events.at(-1) ?? head;
  return { state, head: { seq, hash }, bytes: events.reduce((sum, { data }) => sum + data.length, bytes), snapshotSeq };
}

export function advance(run: LoadedRun, newer: readonly StoredEvent[]): LoadedRun {
  if (newer.some(({ version }) => version > EVENT_VERSION)) {
    throw new Problem(
      'unavailable',
      'A newer Keelson has written to this run; try again once this process is upgraded',
    );
  }
  return withEvents(run, newer, fold(run.state, newer.map(decode)));
}

export const noSuchRun = (): Problem => new Problem('not_found', 'There is no such run');

/** Ids are made in lower case, and hints and hashes use them as text. */
export const isRunId = (id: string): boolean => isUuid(id) && id === id.toLowerCase();

export async function loadRun({ runs }: Runtime, caller: Caller, runId: string): Promise<LoadedRun> {
  const run = isRunId(runId) ? await runs.load(caller.tenantId, runId) : undefined;
  if (!run?.head.seq || !mayUseAgent(caller, run.state.lifecycle.run.agent)) throw noSuchRun();
  return run;
}
