import type { EventData, RunEvent, StopReason } from '@keelson/contracts';
import { textOf } from '../conversation/message.ts';
import type { RunState } from '../state.ts';

export type Attempt = EventData<'model.requested'> & { at: number };

/** The exchange with the model. A turn is one response, after however many attempts. */
export interface Turn {
  readonly attempt: Attempt | null;
  /** The retry or fallback that is due. */
  readonly next: { model: string; at: number } | null;
  /** Of this turn, on the model that is being tried. */
  readonly failures: number;
  readonly losses: number;
  /** Why and since when the model's own limits have been putting the request off. */
  readonly deferral: { readonly reason: string; readonly since: number } | null;
  /** A response without calls, until it is accepted or rejected. */
  readonly answer: { text: string; stop: StopReason } | null;
  /** Of this invocation. */
  readonly rejections: number;
  readonly awaitedBudget: string | null;
}

export const FIRST_TURN: Turn = {
  attempt: null,
  next: null,
  failures: 0,
  losses: 0,
  deferral: null,
  answer: null,
  rejections: 0,
  awaitedBudget: null,
};

/** Whether a model request or a call is in flight. */
export const isBusy = ({ turn, calls }: RunState): boolean =>
  turn.attempt !== null || calls.current.some((call) => call.phase === 'sending');

function afterFailure(turn: Turn, { at, data }: RunEvent<'model.failed'>): Turn {
  const { code, message: reason, next } = data;
  const ended = { ...turn, attempt: null, next: next ?? null, deferral: null };
  if (code === 'deferred' && next?.model === turn.attempt?.model)
    return { ...ended, deferral: { reason, since: turn.deferral?.since ?? at } };
  if (code === 'lost') return { ...ended, losses: turn.losses + 1 };
  return { ...ended, failures: next?.model === turn.attempt?.model ? turn.failures + 1 : 0 };
}

export function evolveTurn({ turn }: RunState, event: RunEvent): Turn {
  switch (event.type) {
    case 'invocation.started':
      return FIRST_TURN;
    case 'model.requested':
      return { ...turn, attempt: { ...event.data, at: event.at }, next: null, answer: null, awaitedBudget: null };
    case 'model.responded': {
      const { parts, stop, summary } = event.data;
      const answer = summary || parts.some((part) => part.type === 'call') ? null : { text: textOf(parts), stop };
      return { ...FIRST_TURN, answer, rejections: turn.rejections };
    }
    case 'model.failed':
      return afterFailure(turn, event);
    case 'context.compacted':
    case 'calls.forced':
      return { ...turn, answer: null };
    case 'answer.rejected':
      return { ...turn, answer: null, rejections: turn.rejections + 1 };
    case 'budget.awaited':
      return { ...turn, awaitedBudget: event.data.budget };
    case 'tool.started':
    case 'tool.finished':
    case 'wait.opened':
    case 'approval.requested':
    case 'run.finished':
      return turn.awaitedBudget === null ? turn : { ...turn, awaitedBudget: null };
    default:
      return turn;
  }
}
