import type { Limits } from '@keelson/contracts';
import type { Stop } from '../lifecycle/ending.ts';
import type { RunState } from '../state.ts';

export const timeLeftMs = ({ lifecycle, spending }: RunState): number =>
  lifecycle.invocation.limits.seconds * 1000 - spending.workedMs;

export const isOverdue = ({ lifecycle }: RunState, now: number): boolean =>
  now >= (lifecycle.invocation.deadline ?? Infinity);

export function limitReached({ lifecycle }: RunState, limit: keyof Limits, detail = 'is used up'): Stop {
  return {
    reason: `The limit on ${limit} (${lifecycle.invocation.limits[limit]}) ${detail}. Resume the run with a higher one.`,
    cause: { code: 'limit', limit },
  };
}
