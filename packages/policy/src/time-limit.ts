import { createContext, Script } from 'node:vm';

/** For all the costly checks of one decision together, however many calls it has. */
const SHARED_MS = 2000;

const context = createContext({ task: undefined });
const runTask = new Script('task()');

let sharedLeftMs = Infinity;
let spareLeftMs = Infinity;
let isTimed = false;

export class TooCostly extends Error {
  constructor() {
    super('It takes too long to work out');
  }
}

function cpuMs(): number {
  // oxlint-disable-next-line no-restricted-globals -- A limit on time needs a clock, and all that it can do is refuse.
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function interruptibly<Result>(limitMs: number, task: () => Result): { result: Result } | undefined {
  [context.task, isTimed] = [task, true];
  try {
    return { result: runTask.runInContext(context, { timeout: Math.ceil(limitMs) }) as Result };
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return undefined;
  } finally {
    [context.task, isTimed] = [undefined, false];
  }
}

/**
 * Runs synchronous code that is safe to repeat, and throws `TooCostly` once it has had its share of the processor.
 * V8 interrupts by the clock, so a task that was kept from running, as on a busy or frozen machine, is run again.
 */
export function withinTime<Result>(limitMs: number, task: () => Result): Result {
  if (isTimed) return task();
  for (let leftMs = Math.min(limitMs, sharedLeftMs); leftMs > limitMs / 4;) {
    const startMs = cpuMs();
    const done = interruptibly(leftMs, task);
    const usedMs = cpuMs() - startMs;
    sharedLeftMs -= usedMs;
    leftMs -= usedMs;
    if (done) return done.result;
  }
  throw new TooCostly();
}

export function sharingTime(work: () => void): void {
  [sharedLeftMs, spareLeftMs] = [SHARED_MS, SHARED_MS / 2];
  try {
    work();
  } finally {
    [sharedLeftMs, spareLeftMs] = [Infinity, Infinity];
  }
}

/** For work that no verdict depends on, and that therefore must not use up the time of work that one does. */
export function onSpareTime<Result>(work: () => Result): Result {
  const kept = sharedLeftMs;
  sharedLeftMs = spareLeftMs;
  try {
    return work();
  } finally {
    [sharedLeftMs, spareLeftMs] = [kept, sharedLeftMs];
  }
}
