import { judge, type Judgement } from './judge.ts';
import type { Rulebook } from './rules.ts';
import type { Subject } from './subject.ts';
import { TooCostly, withinTime } from './time-limit.ts';

const SLICE_MS = 10;
const SLICE_LIMIT_MS = 100;

/**
 * Judges the first of the subjects, and as many more as fit in a few milliseconds. They share one time limit, because
 * setting one up costs more than most verdicts do.
 */
export function judgeSome(rulebook: Rulebook, subjects: readonly Subject[], clockMs: () => number): Judgement[] {
  const slice = (): Judgement[] => {
    const endMs = clockMs() + SLICE_MS;
    const judgements: Judgement[] = [];
    for (const subject of subjects) {
      judgements.push(judge(rulebook, subject));
      if (clockMs() > endMs) break;
    }
    return judgements;
  };
  try {
    return withinTime(SLICE_LIMIT_MS, slice);
  } catch (error) {
    if (error instanceof TooCostly) return slice();
    throw error;
  }
}
