import { createContext, Script } from 'node:vm';

const context = createContext({ task: undefined });
const runTask = new Script('task()');

/** Runs synchronous code that V8 interrupts, with a throw, once it has taken too long. */
export function withinTime<Result>(timeoutMs: number, task: () => Result): Result {
  context.task = task;
  try {
    return runTask.runInContext(context, { timeout: timeoutMs }) as Result;
  } finally {
    context.task = undefined;
  }
}
