import type { RunStatus } from '@keelson/contracts';
import { hasNews, isStalledByLimit, nextProposal, sendableCalls } from './calls/order.ts';
import { allFinished } from './calls/state.ts';
import { deadlineOf, isOverdue } from './spending/limits.ts';
import type { RunState } from './state.ts';
import { isBusy } from './turns/state.ts';
import { nextDeadlineOf } from './waits/deadlines.ts';

const NOW = 0;
const NEVER = Infinity;

/** A run that has waited long for others' holds looks less often. */
const budgetPollMs = (waitedMs: number): number => Math.min(Math.max(100, waitedMs / 2), 10_000);

function workDueAt(state: RunState, now: number): number {
  const { turn, calls } = state;
  if (turn.attempt) return NEVER;
  if (calls.current.some((call) => hasNews(state, call))) return NOW;
  if (turn.awaitedBudget) return now + Math.ceil(budgetPollMs(now - state.at));
  if (allFinished(calls)) return state.waits.open.length > 0 ? NEVER : (turn.next?.at ?? NOW);
  if (nextProposal(state) || isStalledByLimit(state)) return NOW;
  return Math.min(...sendableCalls(state).map((call) => call.notBefore));
}

/** When `decide` next has something to do if no fact or command arrives: a time, or `Infinity`. */
export function nextStepAt(state: RunState, now: number): number {
  const { outcome, cancel } = state.lifecycle;
  if (outcome) return NEVER;
  if (cancel || isOverdue(state, now)) return isBusy(state) ? NEVER : NOW;
  return Math.min(workDueAt(state, now), deadlineOf(state.lifecycle), ...state.waits.open.map(nextDeadlineOf));
}

/** In how long the run needs a worker, or `null` if only a command can move it. */
export function wakeDelayMs(state: RunState, now: number): number | null {
  const dueAt = isBusy(state) ? NOW : nextStepAt(state, now);
  return dueAt === NEVER ? null : Math.max(0, dueAt - now);
}

/** A run that only asks after its jobs is waiting for them. */
function withoutPolls(state: RunState): RunState {
  const current = state.calls.current.filter(({ serves }) => serves?.purpose !== 'poll');
  return current.length === state.calls.current.length ? state : { ...state, calls: { ...state.calls, current } };
}

export function statusOf(whole: RunState): RunStatus {
  if (whole.lifecycle.outcome) return whole.lifecycle.outcome.status;
  const state = whole.waits.open.length > 0 ? withoutPolls(whole) : whole;
  if (isBusy(state)) return 'running';
  const dueAt = workDueAt(state, state.at);
  if (dueAt === NEVER) return 'waiting';
  return dueAt === NOW || state.turn.awaitedBudget ? 'queued' : 'running';
}
