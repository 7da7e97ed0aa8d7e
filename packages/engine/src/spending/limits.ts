import type { Limits } from '@keelson/contracts';
import type { Stop } from '../lifecycle/ending.ts';
import type { RunState } from '../state.ts';

export const timeLeftMs = ({ lifecycle, spending }: RunState): number =>
  lifecycle.invocation.limits.seconds * 1000 - spending.workedMs;

/** Undoing is not cut short by the time that the doing had. */
export const deadlineOf = ({ invocation, unwinding }: RunState['lifecycle']): number =>
  unwinding ? Infinity : (invocation.deadline ?? Infinity);

export const isOverdue = ({ lifecycle }: RunState, now: number): boolean => now >= deadlineOf(lifecycle);

export function limitReached({ lifecycle }: RunState, limit: keyof Limits, detail = 'is used up'): Stop {
  return {
    reason: `The limit on ${limit} (${lifecycle.invocation.limits[limit]}) ${detail}. Resume the run with a higher one.`,
    cause: { code: 'limit', limit },
  };
}
