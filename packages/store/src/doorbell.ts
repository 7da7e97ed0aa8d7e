import { setTimeout as sleep } from 'node:timers/promises';
import { createPostgresBackend, Queue, withBackend, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type pg from 'pg';
import type { Logger } from 'pino';
import { singleFlight } from './single-flight.ts';

export interface QueueSettings {
  databaseUrl: string;
  redisUrl?: string;
}

/** Either end of the queue. */
interface End {
  on(event: 'error', listener: (error: Error) => void): unknown;
  waitUntilReady(): Promise<unknown>;
  close(force?: boolean): Promise<void>;
}

interface Backend {
  queue(name: string): End & { add(name: string, data: object, options: object): Promise<unknown> };
  worker(name: string, answer: () => Promise<void>): End & Pick<Worker, 'pause' | 'resume'>;
  disconnect(): void;
}

/** BullMQ waits for a server that is down, even in order to close. */
const CLOSE_MS = 2000;

const RETRY_MS = 1000;

const FORGET = { removeOnComplete: true, removeOnFail: true };

/** A worker that runs before it is ready spins on the failure of its connection, and blocks the whole process. */
const WHEN_READY = { autorun: false, runRetryDelay: RETRY_MS };

const pause = (): Promise<void> => sleep(RETRY_MS, undefined, { ref: false });

function postgresBackend(connectionString: string): Backend {
  const classes = withBackend(createPostgresBackend);
  // BullMQ does not listen to a connection while it migrates on it, and an error that nobody hears ends the process.
  const onConnect = (client: pg.ClientBase): void => void client.on('error', () => {});
  const connection = { connectionString, migrate: true, max: 2, onConnect };
  return {
    queue: (name) => new classes.Queue(name, { connection }),
    worker: (name, answer) => new classes.Worker(name, answer, { connection, ...WHEN_READY }),
    disconnect: () => {},
  };
}

function redisBackend(url: string): Backend {
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  // The queue reports these errors while it is open.
  connection.on('error', () => {});
  const options = { connection, prefix: 'keelson' };
  return {
    queue: (name) => new Queue(name, options),
    worker: (name, answer) => new Worker(name, answer, { ...options, ...WHEN_READY }),
    disconnect: () => connection.disconnect(),
  };
}

/**
 * A BullMQ queue whose jobs only say "look in the database". Rings are coalesced, and one that is lost costs the
 * time until the next sweep.
 */
export class Doorbell {
  readonly #name: string;
  readonly #backend: Backend;
  readonly #ends = new Set<End>();
  readonly #report: (error: Error) => void;
  readonly #ring: () => Promise<void>;
  #closed = false;

  constructor(name: 'turns' | 'deliveries', { databaseUrl, redisUrl }: QueueSettings, logger: Logger) {
    this.#name = name;
    this.#report = (error) => {
      if (!this.#closed) logger.warn({ queue: name, reason: error.message || error.name }, 'The queue is out of reach');
    };
    this.#backend = redisUrl ? redisBackend(redisUrl) : postgresBackend(databaseUrl);
    const ready = this.#open(() => this.#backend.queue(name));
    this.#ring = singleFlight(() => ready.then((queue) => queue?.add('ring', {}, FORGET)).then(() => {}, this.#report));
  }

  ring(): void {
    if (!this.#closed) void this.#ring();
  }

  answer(look: () => Promise<void>): void {
    void this.#open(() => this.#backend.worker(this.#name, look)).then((worker) => {
      // After most errors of PostgreSQL, BullMQ would try again at once, thousands of times a second.
      worker?.on(
        'error',
        () =>
          void worker
            .pause(true)
            .then(pause)
            .then(() => worker.resume()),
      );
      return worker?.resume();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    const closed = Promise.allSettled([...this.#ends].map((end) => end.close(true)));
    await Promise.race([closed, sleep(CLOSE_MS, undefined, { ref: false })]);
    this.#backend.disconnect();
  }

  /** An end whose first connection fails stays broken, so it is made anew until one is ready or the doorbell closes. */
  async #open<Made extends End>(make: () => Made): Promise<Made | undefined> {
    while (!this.#closed) {
      const end = make();
      end.on('error', this.#report);
      this.#ends.add(end);
      try {
        await end.waitUntilReady();
        return end;
      } catch (error) {
        this.#report(error as Error);
        await end.close(true).catch(this.#report);
        this.#ends.delete(end);
        await pause();
      }
    }
    return undefined;
  }
}
