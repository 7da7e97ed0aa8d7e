import type { EventData, JsonObject, Provenance, RunEvent, RunView } from '@keelson/contracts';
import type { RunState } from '../state.ts';
import { extend, itemsOf, type Trail } from '../trail.ts';

export interface StoredRecord {
  value: JsonObject;
  /** False if it was written after untrusted content was read, or was given as untrusted. */
  trusted: boolean;
}

type Change = EventData<'state.changed'>;

/** A run's typed state. */
export interface Records {
  readonly changes: Trail<Change>;
}

/** By class and then by id. */
export type RecordTable = ReadonlyMap<string, ReadonlyMap<string, StoredRecord>>;

export const NO_RECORDS: Records = { changes: null };

export const provenanceOfState = (trusted: boolean): Provenance => ({ source: 'memory', trusted, private: true });

export const evolveRecords = ({ records }: RunState, event: RunEvent): Records =>
  event.type === 'state.changed' ? { changes: extend(records.changes, [event.data]) } : records;

export function applyChange(ofClass: Map<string, StoredRecord>, { id, value, trusted }: Change): typeof ofClass {
  if (value) ofClass.set(id, { value, trusted });
  else ofClass.delete(id);
  return ofClass;
}

const tables = new WeakMap<object, Map<string, Map<string, StoredRecord>>>();

/**
 * What the changes add up to. A copy for each change would cost the square of their number, so a later state takes over
 * the table of an earlier one: do not keep it across a change.
 */
export function tableOf({ changes }: Records): RecordTable {
  let known = changes;
  while (known && !tables.has(known)) known = known.before;
  const table = (known && tables.get(known)) ?? new Map<string, Map<string, StoredRecord>>();
  for (const change of itemsOf(changes, known))
    table.set(change.class, applyChange(table.get(change.class) ?? new Map(), change));
  if (known) tables.delete(known);
  if (changes) tables.set(changes, table);
  return table;
}

export const viewRecords = (records: Records): RunView['state'] =>
  Object.fromEntries(
    [...tableOf(records)].map(([name, ofClass]) => [
      name,
      Object.fromEntries([...ofClass].map(([id, { value }]) => [id, value])),
    ]),
  );
