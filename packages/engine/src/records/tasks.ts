import type { JsonObject } from '@keelson/contracts';
import type { StoredRecord } from './state.ts';

const dependenciesOf = (task: JsonObject | undefined): string[] => (task?.dependsOn ?? []) as string[];

/** Why the tasks would no longer make a plan after this change, if so. */
export function faultInTasks(
  tasks: ReadonlyMap<string, StoredRecord>,
  id: string,
  task: JsonObject | null,
): string | undefined {
  if (!task) {
    const [dependent] = [...tasks].find(([, { value }]) => dependenciesOf(value).includes(id)) ?? [];
    return dependent && `the task ${dependent} depends on it`;
  }
  const needed = new Set(dependenciesOf(task));
  for (const other of needed) for (const next of dependenciesOf(tasks.get(other)?.value)) needed.add(next);
  if (needed.has(id)) return 'it would depend on itself';
  const missing = dependenciesOf(task).find((other) => !tasks.has(other));
  if (missing !== undefined) return `there is no task ${missing}; make that first`;
  const hasBegun = task.status === 'doing' || task.status === 'done';
  const open = hasBegun ? dependenciesOf(task).find((other) => tasks.get(other)?.value.status !== 'done') : undefined;
  return open && `it depends on ${open}, which is not done`;
}
