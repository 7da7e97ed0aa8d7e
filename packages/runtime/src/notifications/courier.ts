import { setMaxListeners } from 'node:events';
import { singleFlight } from '@keelson/store';
import { workOutbox } from '../deliveries/outbox.ts';
import type { Runtime } from '../runtime.ts';
import { attempt } from './attempt.ts';
import { claimNext, dueLanes, type Lane } from './claims.ts';

const MOST_PER_WEBHOOK = 8;
const MOST_PER_TENANT = 200;

/** Enough for a healthy endpoint to answer, which spares it a repeat. */
const GRACE_MS = 2000;

/** Sends one worker's share of deliveries. Each webhook has senders of its own, so a slow one holds up only itself. */
export class Courier {
  readonly #runtime: Runtime;
  /** The senders at work, with their webhooks, by tenant. */
  readonly #senders = new Map<string, Map<Promise<void>, string>>();
  readonly #halt = new AbortController();
  #stopping = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    setMaxListeners(0, this.#halt.signal);
  }

  /** Empties the outbox and starts what is due, without waiting for any endpoint. */
  readonly look: () => Promise<void> = singleFlight(async () => {
    for (let more = true; more && !this.#stopping;) {
      more = await workOutbox(this.#runtime);
      for (const lane of await dueLanes(this.#runtime)) this.#addSender(lane);
    }
  });

  async stop(): Promise<void> {
    this.#stopping = true;
    const timer = setTimeout(() => this.#halt.abort(new Error('The worker stopped before the answer')), GRACE_MS);
    await Promise.all([...this.#senders.values()].flatMap((senders) => [...senders.keys()]));
    clearTimeout(timer);
  }

  #addSender(lane: Lane): void {
    const { tenantId, webhook } = lane;
    const senders = this.#senders.get(tenantId) ?? new Map<Promise<void>, string>();
    const own = [...senders.values()].filter((other) => other === webhook).length;
    // Half of a tenant's room is kept for webhooks that have no sender yet.
    const room = own === 0 ? MOST_PER_TENANT : MOST_PER_TENANT / 2;
    if (this.#stopping || own >= MOST_PER_WEBHOOK || senders.size >= room) return;
    const sender = this.#sendAll(lane)
      .catch((error: unknown) => this.#runtime.logger.warn({ err: error, ...lane }, 'A delivery will be tried again'))
      .finally(() => {
        senders.delete(sender);
        if (senders.size === 0) this.#senders.delete(tenantId);
      });
    this.#senders.set(tenantId, senders.set(sender, webhook));
  }

  async #sendAll(lane: Lane): Promise<void> {
    while (!this.#stopping) {
      const claim = await claimNext(this.#runtime, lane);
      if (!claim) return;
      this.#addSender(lane);
      await attempt(this.#runtime, claim, this.#halt.signal);
    }
  }
}
