import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import { singleFlight } from './single-flight.ts';

const CHANNEL = 'keelson_hints';

/** PostgreSQL takes payloads of under 8000 bytes. */
const PAYLOAD_BYTES = 7800;
const PAUSE_MS = 10;
const RECONNECT_MS = 500;

/**
 * Sends small messages to the other processes, in order and without any promise that they arrive. It uses a
 * connection of its own and no commit's transaction, where `NOTIFY` would make all commits take turns.
 */
export class Broadcast<Message> {
  readonly #sender = randomUUID().slice(0, 8);
  readonly #url: string;
  readonly #logger: Logger;
  readonly #receive: (message: Message) => void;
  readonly #flush = singleFlight(() => this.#sendPending());
  readonly #pending = new Map<string | number, Message>();
  #client: pg.Client | undefined;
  #count = 0;
  #closed = false;

  constructor(url: string, logger: Logger, receive: (message: Message) => void) {
    this.#url = url;
    this.#logger = logger;
    this.#receive = receive;
  }

  async open(): Promise<void> {
    const client = new pg.Client({ connectionString: this.#url, keepAlive: true });
    client.on('error', (error) => this.#logger.warn({ reason: error.message }, 'The connection for hints was lost'));
    client.on('notification', ({ payload }) => this.#hear(payload ?? ''));
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    if (this.#closed) return client.end();
    client.once('end', () => void this.#reopen());
    this.#client = client;
  }

  /** A message replaces one with the same key that has not left yet. */
  send(message: Message, key?: string): void {
    this.#pending.set(key ?? this.#count++, message);
    void this.#flush();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#flush();
    await this.#client?.end();
  }

  async #reopen(): Promise<void> {
    this.#client = undefined;
    while (!this.#closed && !this.#client) {
      await sleep(RECONNECT_MS);
      await this.open().catch(() => {});
    }
  }

  #hear(payload: string): void {
    if (payload.startsWith(this.#sender)) return;
    try {
      for (const line of payload.split('\n').slice(1)) this.#receive(JSON.parse(line) as Message);
    } catch (error) {
      this.#logger.warn({ err: error }, 'A hint could not be read');
    }
  }

  /** Each payload is numbered, because PostgreSQL drops a repeat within one transaction. */
  #takePayloads(): string[] {
    const payloads: string[] = [];
    let bytes = Infinity;
    for (const message of this.#pending.values()) {
      const line = `\n${JSON.stringify(message)}`;
      const size = Buffer.byteLength(line);
      if (bytes + size > PAYLOAD_BYTES) {
        payloads.push(`${this.#sender} ${payloads.length}`);
        bytes = 0;
      }
      payloads[payloads.length - 1] += line;
      bytes += size;
    }
    this.#pending.clear();
    return payloads;
  }

  async #sendPending(): Promise<void> {
    const payloads = this.#takePayloads();
    if (payloads.length === 0) return;
    const text = `SELECT pg_notify('${CHANNEL}', payload) FROM unnest($1::text[]) AS payload`;
    // A broken connection is reported by its own listener, and readers catch up by polling.
    await this.#client?.query({ name: 'notify', text, values: [payloads] }).catch(() => {});
    await sleep(PAUSE_MS);
  }
}
