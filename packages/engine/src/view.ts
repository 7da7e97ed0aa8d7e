import { toUsd, type RunView } from '@keelson/contracts';
import { effectsOf, progressOf } from './calls/report.ts';
import { viewRecords } from './records/state.ts';
import { statusOf } from './schedule.ts';
import type { RunState } from './state.ts';
import { iso, isoOrNull, viewWait } from './waits/view.ts';

export function viewRun(state: RunState): RunView {
  const { run, invocation, outcome, output, createdAt } = state.lifecycle;
  const { turns, toolCalls, inputTokens, outputTokens, nanos } = state.spending.run;
  const { awaitedBudget } = state.turn;
  const delay = awaitedBudget
    ? `Waiting for other runs to settle what they hold of the budget "${awaitedBudget}"`
    : null;
  const parked = state.waits.open.find(({ kind }) => kind === 'kill_switch');
  const deferred = state.calls.current.find(({ phase, deferral }) => phase === 'ready' && deferral);
  return {
    id: state.id,
    agent: run.agent,
    agentVersion: invocation.agentVersion,
    title: state.conversation.title ?? '',
    mode: run.mode,
    status: statusOf(state),
    output,
    reason:
      outcome?.reason ??
      parked?.reason ??
      deferred?.deferral?.reason ??
      (state.turn.attempt ? undefined : state.turn.deferral?.reason) ??
      delay,
    cause: outcome?.cause ?? null,
    usage: { turns, toolCalls, inputTokens, outputTokens, usd: toUsd(nanos) },
    limits: invocation.limits,
    waitingOn: state.waits.open.map((wait) => viewWait(state, wait)),
    deadline: isoOrNull(invocation.deadline),
    effects: effectsOf(state),
    taint: state.conversation.taint,
    state: viewRecords(state.records),
    progress: outcome?.status === 'exhausted' ? progressOf(state) : null,
    onBehalfOf: run.user ?? null,
    metadata: run.metadata ?? {},
    externalId: run.externalId ?? null,
    seq: state.seq,
    createdAt: iso(createdAt),
    updatedAt: iso(state.at),
  };
}
