import type { RunStatus } from '@keelson/contracts';
import { isStalledByLimit, nextProposal, sendableCalls } from './calls/order.ts';
import { allFinished } from './calls/state.ts';
import type { RunState } from './state.ts';
import { isBusy } from './turns/state.ts';

const NOW = 0;
const NEVER = Infinity;
const BUDGET_POLL_MS = 250;

function workDueAt(state: RunState, now: number): number {
  const { lifecycle, turn, calls } = state;
  if (lifecycle.cancel) return isBusy(state) ? NEVER : NOW;
  if (turn.attempt) return NEVER;
  if (allFinished(calls)) return turn.awaitedBudget ? now + BUDGET_POLL_MS : (turn.next?.at ?? NOW);
  if (nextProposal(state) || isStalledByLimit(state)) return NOW;
  return Math.min(...sendableCalls(state).map((call) => call.notBefore));
}

/** When `decide` next has something to do if no fact or command arrives: a time, or `Infinity`. */
export function nextStepAt(state: RunState, now: number): number {
  const { outcome, cancel } = state.lifecycle;
  if (outcome) return NEVER;
  const deadlines = cancel ? [] : state.waits.open.filter((wait) => !wait.escalated).map((wait) => wait.deadline);
  return Math.min(workDueAt(state, now), ...deadlines);
}

/** In how long the run needs a worker, or `null` if only a command can move it. */
export function wakeDelayMs(state: RunState, now: number): number | null {
  const dueAt = isBusy(state) ? NOW : nextStepAt(state, now);
  return dueAt === NEVER ? null : Math.max(0, dueAt - now);
}

export function statusOf(state: RunState): RunStatus {
  if (state.lifecycle.outcome) return state.lifecycle.outcome.status;
  if (isBusy(state)) return 'running';
  const dueAt = workDueAt(state, state.at);
  if (dueAt === NEVER) return 'waiting';
  return dueAt === NOW || state.turn.awaitedBudget ? 'queued' : 'running';
}
