import { Broadcast } from '@keelson/store';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';

export type Hint =
  /** The log has grown to `seq`. A run rests when it waits or has ended. */
  | { kind: 'moved'; runId: string; seq: number; resting: boolean }
  /** Part of the answer to the request at `seq`, from the character `offset` on. */
  | { kind: 'text'; runId: string; seq: number; offset: number; text: string }
  /** Someone streams this run. `joined` asks for the text so far. */
  | { kind: 'watched'; runId: string; joined: boolean };

type Listener = (hint: Hint) => void;

/** A watcher says so again well within this time. */
const WATCH_LIFETIME_MS = 15_000;

/** News about runs, for listeners in this process and all others. A hint may be lost; the log never is. */
export class Hints {
  readonly #listeners = new Map<string, Set<Listener>>();
  readonly #watched = new LRUCache<string, true>({ max: 100_000, ttl: WATCH_LIFETIME_MS });
  readonly #broadcast: Broadcast<Hint>;

  private constructor(databaseUrl: string, logger: Logger) {
    this.#broadcast = new Broadcast<Hint>(databaseUrl, logger, (hint) => this.#deliver(hint));
  }

  static async open(databaseUrl: string, logger: Logger): Promise<Hints> {
    const hints = new Hints(databaseUrl, logger);
    await hints.#broadcast.open();
    return hints;
  }

  publish(hint: Hint): void {
    this.#deliver(hint);
    this.#broadcast.send(hint, hint.kind === 'moved' ? hint.runId : undefined);
  }

  /** Gives the function that ends the subscription. */
  subscribe(runId: string, listener: Listener): () => void {
    const listeners = this.#listeners.get(runId) ?? new Set();
    this.#listeners.set(runId, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(runId);
    };
  }

  isWatched(runId: string): boolean {
    return this.#watched.has(runId);
  }

  close(): Promise<void> {
    return this.#broadcast.close();
  }

  #deliver(hint: Hint): void {
    if (hint.kind === 'watched') this.#watched.set(hint.runId, true);
    for (const listener of this.#listeners.get(hint.runId) ?? []) listener(hint);
  }
}
