import type { JsonObject, RunEvent, RunView } from '@keelson/contracts';
import type { RunState } from '../state.ts';

export interface StoredRecord {
  value: JsonObject;
  /** False if it was written after untrusted content was read, or was given as untrusted. */
  trusted: boolean;
}

/** A run's typed state, by class and then by id. */
export interface Records {
  readonly byClass: ReadonlyMap<string, ReadonlyMap<string, StoredRecord>>;
}

export const NO_RECORDS: Records = { byClass: new Map() };

export function evolveRecords({ records }: RunState, event: RunEvent): Records {
  if (event.type !== 'state.changed') return records;
  const { class: name, id, value, trusted } = event.data;
  const ofClass = new Map(records.byClass.get(name));
  if (value) ofClass.set(id, { value, trusted });
  else ofClass.delete(id);
  return { byClass: new Map(records.byClass).set(name, ofClass) };
}

export const viewRecords = ({ byClass }: Records): RunView['state'] =>
  Object.fromEntries(
    [...byClass].map(([name, ofClass]) => [
      name,
      Object.fromEntries([...ofClass].map(([id, { value }]) => [id, value])),
    ]),
  );
