import type { StoredRecord } from './state.ts';

type Tasks = ReadonlyMap<string, StoredRecord>;

const dependenciesOf = (tasks: Tasks, id: string): string[] => (tasks.get(id)?.value.dependsOn ?? []) as string[];

/** Those that are in a cycle, or behind one. */
function neverReady(tasks: Tasks): ReadonlyMap<string, unknown> {
  const waiting = new Map([...tasks.keys()].map((id) => [id, new Set(dependenciesOf(tasks, id))]));
  const dependents = new Map([...tasks.keys()].map((id): [string, string[]] => [id, []]));
  for (const [id, needed] of waiting) for (const other of needed) dependents.get(other)?.push(id);
  const ready = [...waiting].flatMap(([id, needed]) => (needed.size === 0 ? id : []));
  for (const id of ready) {
    waiting.delete(id);
    for (const next of dependents.get(id) ?? []) {
      waiting.get(next)?.delete(id);
      if (waiting.get(next)?.size === 0) ready.push(next);
    }
  }
  return waiting;
}

/** Which of the changed tasks keeps them all from making a plan, and why. */
export function faultInTasks(tasks: Tasks, changed: readonly string[]): { id: string; reason: string } | undefined {
  for (const id of tasks.keys()) {
    const missing = dependenciesOf(tasks, id).find((other) => !tasks.has(other));
    if (missing === undefined) continue;
    return changed.includes(id)
      ? { id, reason: `there is no task ${missing}; make that first` }
      : { id: missing, reason: `the task ${id} depends on it` };
  }
  const stuck = neverReady(tasks);
  const statusOf = (id: string): unknown => tasks.get(id)?.value.status;
  for (const id of changed) {
    if (stuck.has(id)) return { id, reason: 'a task would depend on itself' };
    const hasBegun = statusOf(id) === 'doing' || statusOf(id) === 'done';
    const open = hasBegun ? dependenciesOf(tasks, id).find((other) => statusOf(other) !== 'done') : undefined;
    if (open) return { id, reason: `it depends on ${open}, which is not done` };
  }
  return undefined;
}
