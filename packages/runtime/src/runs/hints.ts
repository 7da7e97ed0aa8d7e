import type { RunState } from '@keelson/engine';
import { Broadcast } from '@keelson/store';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';

/** `about` is the id of a run or of a tenant. */
export type Hint =
  /** The run's log has grown to `seq`. A run rests when it waits or has ended. */
  | { kind: 'moved'; about: string; seq: number; resting: boolean }
  /** Part of the answer to the run's request at `seq`, from the character `offset` on. */
  | { kind: 'text'; about: string; seq: number; offset: number; text: string }
  /** A run of the tenant may have another status or other waits. */
  | { kind: 'changed'; about: string; runId: string }
  /** A call of the tenant has begun to wait for a runner, or has ceased to. */
  | { kind: 'runner_call'; about: string; waitId: string; tool: string; open: boolean }
  | { kind: 'runner_left'; about: string; runnerId: string }
  /** Someone streams this run or tenant. `joined` asks for the text so far. */
  | { kind: 'watched'; about: string; joined: boolean };

/** A listener in the process that made a commit also gets the state after it. */
type Listener = (hint: Hint, state?: RunState) => void;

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

  publish(hint: Hint, state?: RunState): void {
    this.#deliver(hint, state);
    this.#broadcast.send(hint, hint.kind === 'moved' ? hint.about : undefined);
  }

  /** Gives the function that ends the subscription. */
  subscribe(about: string, listener: Listener): () => void {
    const listeners = this.#listeners.get(about) ?? new Set();
    this.#listeners.set(about, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(about);
    };
  }

  isWatched(about: string): boolean {
    return this.#watched.has(about);
  }

  close(): Promise<void> {
    return this.#broadcast.close();
  }

  #deliver(hint: Hint, state?: RunState): void {
    if (hint.kind === 'watched') this.#watched.set(hint.about, true);
    for (const listener of this.#listeners.get(hint.about) ?? []) listener(hint, state);
  }
}
