import { isDeepStrictEqual } from 'node:util';
import {
  CAPS,
  Problem,
  stringifyJson,
  suggestion,
  type JsonObject,
  type RecordChanges,
  type StateClassSpec,
} from '@keelson/contracts';
import type { Draft } from '../draft.ts';
import { statusOf } from '../schedule.ts';
import type { Classes } from './classes.ts';
import { applyChange, tableOf } from './state.ts';
import { faultInTasks } from './tasks.ts';

interface Change {
  class: string;
  id: string;
  /** The fields to set, where `null` removes one. Without any, the record is removed. */
  fields: JsonObject | null;
  /** Only the agent is held to `readOnly` and `transitions`. */
  by: 'agent' | 'caller';
  trusted: boolean;
}

const withFields = (before: JsonObject, fields: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries({ ...before, ...fields }).filter(([, value]) => value !== null));

function illegalMove({ transitions = [] }: StateClassSpec, before: JsonObject, after: JsonObject): string | undefined {
  for (const field of new Set(transitions.map((transition) => transition.field))) {
    const [from, to] = [before[field], after[field]];
    const moves = transitions.filter((transition) => transition.field === field && transition.from === from);
    const legal = moves.flatMap((move) => move.to);
    // Without a rule for new records, they may begin anywhere.
    if (
      isDeepStrictEqual(from, to) ||
      (from === undefined && moves.length === 0) ||
      legal.some((value) => value === to)
    )
      continue;
    return `${field} cannot go from ${stringifyJson(from)} to ${stringifyJson(to)}; it can go to ${stringifyJson(legal)}`;
  }
  return undefined;
}

const isPlan = (classes: Classes, name: string): boolean => name === 'tasks' && classes.get(name)?.builtIn === true;

/** Records the change, or gives the reason why it is refused. */
export function changeRecord(draft: Draft, classes: Classes, change: Change): string | undefined {
  const { class: name, id, fields, by } = change;
  const spec = classes.get(name);
  if (!spec) return `there is no such class.${suggestion(name, [...classes.keys()])}`;
  if (by === 'agent' && spec.readOnly) return 'the class is read-only';
  const ofClass = tableOf(draft.state.records).get(name) ?? new Map<string, never>();
  const before = ofClass.get(id);
  if (!before && ofClass.size >= CAPS.recordsPerClass) return `a class has at most ${CAPS.recordsPerClass} records`;

  const checked = fields && spec.validator.check(withFields(before?.value ?? {}, fields));
  if (checked && !checked.ok) return checked.error;
  const value = checked ? (checked.value as JsonObject) : null;
  if (Buffer.byteLength(stringifyJson(value)) > CAPS.recordBytes)
    return `a record has at most ${CAPS.recordBytes} bytes`;
  const made = { class: name, id, value, trusted: change.trusted && before?.trusted !== false };
  if (by === 'agent') {
    const fault =
      illegalMove(spec, before?.value ?? {}, value ?? {}) ??
      (isPlan(classes, name) ? faultInTasks(applyChange(new Map(ofClass), made), [id])?.reason : undefined);
    if (fault !== undefined) return fault;
  }
  if (!isDeepStrictEqual(value, before?.value ?? null)) draft.add('state.changed', made);
  return undefined;
}

/** All of a caller's changes, or none. Its tasks are judged together, since an object's keys have no order. */
export function giveRecords(draft: Draft, classes: Classes, changes: RecordChanges, trusted: boolean): void {
  for (const [name, ofClass] of Object.entries(changes)) {
    const refusal = (id: string, message: string): Problem =>
      Problem.of('invalid_request', [{ path: `state.${name}.${id}`, message }]);
    for (const [id, fields] of Object.entries(ofClass)) {
      const message = changeRecord(draft, classes, { class: name, id, fields, by: 'caller', trusted });
      if (message !== undefined) throw refusal(id, message);
    }
    const tasks = isPlan(classes, name) ? tableOf(draft.state.records).get(name) : undefined;
    const fault = tasks && faultInTasks(tasks, Object.keys(ofClass));
    if (fault) throw refusal(fault.id, fault.reason);
  }
}

/** A change under an agent at work would leave it acting on what it had read before. */
export function changeRecords(draft: Draft, classes: Classes, changes: RecordChanges, trusted: boolean): void {
  if (!draft.state.lifecycle.outcome)
    throw new Problem('run_busy', `The run is ${statusOf(draft.state)}; state is changed between invocations`);
  giveRecords(draft, classes, changes, trusted);
  const changed = draft.events.flatMap(({ type, data }) =>
    type === 'state.changed' ? `${data.class}/${data.id}` : [],
  );
  if (changed.length > 0)
    draft.add('context.noted', {
      about: 'state',
      text: `Your caller has changed: ${changed.slice(0, 50).join(', ')}${changed.length > 50 ? ' and more' : ''}.`,
    });
}
