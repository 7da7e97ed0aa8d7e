import type { EventLog, StoredEvent } from '@keelson/store';
import { LRUCache } from 'lru-cache';
import { advance, newRun, type LoadedRun } from './loaded-run.ts';

const MOST_BYTES = 64 * 1024 * 1024;
const LIFETIME_MS = 600_000;

/**
 * Runs that this process has lately had in memory, so that taking one up again costs only what is new.
 * Each use reads the known head again: a run that was erased, or a log that was restored, no longer has it.
 */
export class RunCache {
  readonly #log: EventLog;
  readonly #runs = new LRUCache<string, LoadedRun>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ bytes }) => bytes + 1000,
    ttl: LIFETIME_MS,
  });

  constructor(log: EventLog) {
    this.#log = log;
  }

  keep(run: LoadedRun): void {
    this.#runs.set(run.state.id, run);
  }

  /** For each run, the function that folds what was read. It is left to the caller, since it may throw for one run alone. */
  async read(tenantId: string, runIds: readonly string[]): Promise<(() => Promise<LoadedRun>)[]> {
    const known = runIds.map((id) => this.#runs.get(id) ?? newRun(id));
    const places = known.map(({ state, head }) => ({ runId: state.id, after: Math.max(0, head.seq - 1) }));
    const logs = await this.#log.readMany(tenantId, places);
    return known.map((run, index) => () => this.#fold(tenantId, run, logs[index] ?? []));
  }

  async load(tenantId: string, runId: string): Promise<LoadedRun> {
    const [fold] = await this.read(tenantId, [runId]);
    const run = (await fold?.()) ?? newRun(runId);
    if (run.head.seq > 0) this.keep(run);
    return run;
  }

  async #fold(tenantId: string, known: LoadedRun, events: StoredEvent[]): Promise<LoadedRun> {
    if (known.head.seq === 0) return advance(known, events);
    if (events[0]?.hash === known.head.hash) return advance(known, events.slice(1));
    const { id } = known.state;
    return advance(newRun(id), await this.#log.read(tenantId, id));
  }
}
