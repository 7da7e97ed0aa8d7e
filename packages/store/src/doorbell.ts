import { setTimeout as sleep } from 'node:timers/promises';
import { createPostgresBackend, Queue, withBackend, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { singleFlight } from './single-flight.ts';

export interface QueueSettings {
  databaseUrl: string;
  redisUrl?: string;
}

interface Closable {
  on(event: 'error', listener: (error: Error) => void): unknown;
  close(force?: boolean): Promise<void>;
}

interface Backend {
  queue(name: string): Closable & { add(name: string, data: object, options: object): Promise<unknown> };
  worker(name: string, answer: () => Promise<void>): Closable;
  disconnect(): void;
}

/** BullMQ waits for a server that is down, even in order to close. */
const CLOSE_MS = 2000;

const FORGET = { removeOnComplete: true, removeOnFail: true };

function postgresBackend(connectionString: string): Backend {
  const classes = withBackend(createPostgresBackend);
  const connection = { connectionString, migrate: true, max: 2 };
  return {
    queue: (name) => new classes.Queue(name, { connection }),
    worker: (name, answer) => new classes.Worker(name, answer, { connection }),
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
    worker: (name, answer) => new Worker(name, answer, options),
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
  readonly #open: Closable[] = [];
  readonly #report: (error: Error) => void;
  readonly #ring: () => Promise<void>;
  #closed = false;

  constructor(name: 'turns' | 'deliveries', { databaseUrl, redisUrl }: QueueSettings, logger: Logger) {
    this.#name = name;
    this.#report = (error) => {
      if (!this.#closed) logger.warn({ queue: name, reason: error.message || error.name }, 'The queue is out of reach');
    };
    this.#backend = redisUrl ? redisBackend(redisUrl) : postgresBackend(databaseUrl);
    const queue = this.#keep(this.#backend.queue(name));
    this.#ring = singleFlight(() => queue.add('ring', {}, FORGET).then(() => {}, this.#report));
  }

  ring(): void {
    if (!this.#closed) void this.#ring();
  }

  answer(look: () => Promise<void>): void {
    this.#keep(this.#backend.worker(this.#name, look));
  }

  async close(): Promise<void> {
    this.#closed = true;
    const closed = Promise.allSettled(this.#open.map((part) => part.close(true)));
    await Promise.race([closed, sleep(CLOSE_MS, undefined, { ref: false })]);
    this.#backend.disconnect();
  }

  #keep<Part extends Closable>(part: Part): Part {
    part.on('error', this.#report);
    this.#open.push(part);
    return part;
  }
}
