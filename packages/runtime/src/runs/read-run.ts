import { parseJson, type RunView } from '@keelson/contracts';
import { viewRun } from '@keelson/engine';
import type { RunRow } from '@keelson/store';
import { mayUseAgent, type Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import { isRunId, loadRun, noSuchRun } from './loaded-run.ts';

export async function readRunRow({ log }: Runtime, caller: Caller, runId: string): Promise<RunRow> {
  const row = isRunId(runId) ? await log.readRun(caller.tenantId, runId) : undefined;
  if (!row || !mayUseAgent(caller, row.agent)) throw noSuchRun();
  return row;
}

/** A resting run has its view stored, and a busy one is folded from its log. */
export async function viewOf(runtime: Runtime, caller: Caller, runId: string, stored: string | null): Promise<RunView> {
  return stored === null ? viewRun((await loadRun(runtime, caller, runId)).state) : (parseJson(stored) as RunView);
}

export async function readRun(runtime: Runtime, caller: Caller, runId: string): Promise<RunView> {
  return viewOf(runtime, caller, runId, (await readRunRow(runtime, caller, runId)).view);
}
