import { deserialize, serialize } from 'node:v8';
import { flatten, unflatten, type FlatState } from '@keelson/engine';
import type { EventLog, Snapshots, StoredEvent } from '@keelson/store';
import { LRUCache } from 'lru-cache';
import { advance, newRun, type LoadedRun } from './loaded-run.ts';

const MOST_BYTES = 32 * 1024 * 1024;
const LIFETIME_MS = 600_000;

/** A shorter log is folded again quickly enough. */
const LEAST_TO_KEEP = 100;
const LEAST_TO_SNAPSHOT = 2500;

/** More events than this are not folded before a look for a snapshot. */
const TAIL = 200;

/** The known head is read again: a run that was erased, or a log that was restored, no longer has it. */
const placeOf = ({ head }: LoadedRun): number => Math.max(0, head.seq - 1);

function continued(known: LoadedRun, events: readonly StoredEvent[]): LoadedRun | undefined {
  if (known.head.seq === 0) return advance(known, events);
  return events[0]?.hash === known.head.hash ? advance(known, events.slice(1)) : undefined;
}

/** A snapshot that cannot be read, as one from a newer Node.js, only costs the time to fold the log. */
function restored(snapshot: Buffer): LoadedRun | undefined {
  try {
    const stored = deserialize(snapshot) as Omit<LoadedRun, 'state'> & { state: FlatState };
    return { ...stored, state: unflatten(stored.state) };
  } catch {
    return undefined;
  }
}

/** Makes taking a run up again cost only what is new: from this process's memory, or else from a snapshot. */
export class RunCache {
  readonly #log: EventLog;
  readonly #snapshots: Snapshots;
  readonly #runs = new LRUCache<string, LoadedRun>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
    ttl: LIFETIME_MS,
  });

  constructor(log: EventLog, snapshots: Snapshots) {
    this.#log = log;
    this.#snapshots = snapshots;
  }

  /** For a run that its worker lets go of. Snapshots grow apart as the run grows, so that their cost stays linear. */
  async putAway(tenantId: string, run: LoadedRun): Promise<void> {
    const { seq } = run.head;
    const isDue = seq >= LEAST_TO_SNAPSHOT && seq - run.snapshotSeq >= Math.max(TAIL, seq / 50);
    const kept = isDue ? { ...run, snapshotSeq: seq } : run;
    this.#keep(kept);
    if (isDue) await this.#snapshots.write(tenantId, run.state.id, serialize({ ...kept, state: flatten(run.state) }));
  }

  forgetOldSnapshots(): Promise<void> {
    return this.#snapshots.forgetOld();
  }

  /** For each run, the function that folds what was read. It is left to the caller, since it may throw for one run alone. */
  async read(tenantId: string, runIds: readonly string[]): Promise<(() => Promise<LoadedRun>)[]> {
    const known = runIds.map((id) => this.#runs.get(id) ?? newRun(id));
    const places = known.map((run) => ({ runId: run.state.id, after: placeOf(run) }));
    const logs = await this.#log.readMany(tenantId, places, TAIL);
    return known.map((run, index) => () => this.#fold(tenantId, run, logs[index] ?? []));
  }

  async load(tenantId: string, runId: string): Promise<LoadedRun> {
    const [fold] = await this.read(tenantId, [runId]);
    const run = (await fold?.()) ?? newRun(runId);
    this.#keep(run);
    return run;
  }

  #keep(run: LoadedRun): void {
    if (run.head.seq >= LEAST_TO_KEEP) this.#runs.set(run.state.id, run);
  }

  async #fold(tenantId: string, known: LoadedRun, events: StoredEvent[]): Promise<LoadedRun> {
    const { id } = known.state;
    const toHead = async (from: LoadedRun): Promise<LoadedRun | undefined> =>
      continued(from, await this.#log.read(tenantId, id, { after: placeOf(from) }));
    const run = events.length < TAIL ? continued(known, events) : await toHead(await this.#furthest(tenantId, known));
    return run ?? advance(newRun(id), await this.#log.read(tenantId, id));
  }

  async #furthest(tenantId: string, known: LoadedRun): Promise<LoadedRun> {
    const bytes = await this.#snapshots.read(tenantId, known.state.id);
    const stored = bytes && restored(bytes);
    return stored && stored.head.seq > known.head.seq ? stored : known;
  }
}
