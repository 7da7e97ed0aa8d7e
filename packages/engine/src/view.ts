import { toUsd, type RunView, type WaitView } from '@keelson/contracts';
import { effectsOf, progressOf } from './calls/report.ts';
import { statusOf } from './schedule.ts';
import type { RunState } from './state.ts';
import { itemsOf } from './trail.ts';
import { waitById, type Wait } from './waits/state.ts';

const iso = (epochMs: number): string => new Date(epochMs).toISOString();

function viewWait({ id: runId, lifecycle: { run } }: RunState, wait: Wait): WaitView {
  const { openedAt, deadline, decisions, ...plain } = wait;
  return {
    ...plain,
    runId,
    agent: run.agent,
    onBehalfOf: run.user ?? null,
    decisions: decisions.map((decision) => ({ ...decision, at: iso(decision.at) })),
    createdAt: iso(openedAt),
    expiresAt: iso(deadline),
  };
}

export const viewWaitById = (state: RunState, id: string): WaitView => viewWait(state, waitById(state, id));

/** The waits that opened, changed or closed between two states of a run. */
export function changedWaits(before: RunState, after: RunState): WaitView[] {
  if (before.waits === after.waits) return [];
  const untouched = new Set(before.waits.open);
  const changed = [
    ...itemsOf(after.waits.closed, before.waits.closed),
    ...after.waits.open.filter((wait) => !untouched.has(wait)),
  ];
  return changed.map((wait) => viewWait(after, wait));
}

export function viewRun(state: RunState): RunView {
  const { run, invocation, outcome, output, createdAt } = state.lifecycle;
  const { turns, toolCalls, inputTokens, outputTokens, nanos } = state.spending.run;
  const { awaitedBudget } = state.turn;
  const delay = awaitedBudget
    ? `Waiting for other runs to settle what they hold of the budget "${awaitedBudget}"`
    : null;
  return {
    id: state.id,
    agent: run.agent,
    agentVersion: invocation.agentVersion,
    mode: run.mode,
    status: statusOf(state),
    output,
    reason: outcome?.reason ?? delay,
    cause: outcome?.cause ?? null,
    usage: { turns, toolCalls, inputTokens, outputTokens, usd: toUsd(nanos) },
    limits: invocation.limits,
    waitingOn: state.waits.open.map((wait) => viewWait(state, wait)),
    effects: effectsOf(state),
    progress: outcome?.status === 'exhausted' ? progressOf(state) : null,
    onBehalfOf: run.user ?? null,
    metadata: run.metadata ?? {},
    externalId: run.externalId ?? null,
    seq: state.seq,
    createdAt: iso(createdAt),
    updatedAt: iso(state.at),
  };
}
