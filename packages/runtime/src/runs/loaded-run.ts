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
}

export const newRun = (id: string): LoadedRun => ({ state: initialState(id), head: emptyHead(id) });

export function advance(run: LoadedRun, newer: readonly StoredEvent[]): LoadedRun {
  if (newer.some(({ version }) => version > EVENT_VERSION)) {
    throw new Problem(
      'unavailable',
      'A newer Keelson has written to this run; try again once this process is upgraded',
    );
  }
  return { state: fold(run.state, newer.map(decode)), head: newer.at(-1) ?? run.head };
}

export const noSuchRun = (): Problem => new Problem('not_found', 'There is no such run');

/** Ids are made in lower case, and hints and hashes use them as text. */
export const isRunId = (id: string): boolean => isUuid(id) && id === id.toLowerCase();

export async function loadRun({ log }: Runtime, caller: Caller, runId: string): Promise<LoadedRun> {
  const events = isRunId(runId) ? await log.read(caller.tenantId, runId) : [];
  const run = advance(newRun(runId), events);
  if (events.length === 0 || !mayUseAgent(caller, run.state.lifecycle.run.agent)) throw noSuchRun();
  return run;
}
