import { TRANSPORTS } from '@keelson/contracts';
import type { Delivery } from '@keelson/engine';
import type { OutgoingCall, Transport } from '@keelson/tools';
import type { Logger } from 'pino';
import type { Guard } from './guard.ts';

interface Parts {
  /** By the way in which a tool is reached, or by the name of a built-in tool. */
  transports: Record<string, Transport<never>>;
  /** In the order in which a call meets them. */
  guards: readonly Guard[];
}

const GUARD_FAILED: Delivery = { status: 'unsent', text: 'Keelson could not prepare the call', transient: true };
const TOO_LATE: Delivery = { status: 'deferred', text: 'Preparing the call took too long' };

const isDelivery = (given: OutgoingCall | Delivery): given is Delivery => 'status' in given;

/** Takes a call that has been started through its tool's guards to its transport. */
export class Dispatcher implements Transport {
  readonly #parts: Parts;
  readonly #logger: Logger;

  constructor(parts: Parts, logger: Logger) {
    this.#parts = parts;
    this.#logger = logger;
  }

  send(call: OutgoingCall): Promise<Delivery> {
    const guards = this.#guardsOf(call);
    return guards.length === 0 ? this.#transmit(call) : this.#sendGuarded(call, guards);
  }

  /** The call as its transport gets it, or why it cannot go. */
  async prepare(call: OutgoingCall): Promise<OutgoingCall | Delivery> {
    let prepared: OutgoingCall | Delivery = call;
    for (const guard of this.#guardsOf(call)) {
      if (guard.prepare && !isDelivery(prepared)) prepared = await guard.prepare(prepared);
    }
    return prepared;
  }

  /** What the guards make of a transport's answer to the prepared call. */
  async review(
    call: OutgoingCall,
    answer: Delivery,
    guards: readonly Guard[] = this.#guardsOf(call),
  ): Promise<Delivery> {
    let delivery = answer;
    for (const guard of guards)
      delivery =
        (await guard.review?.(call, delivery).catch((error: unknown) => this.#report(call, error))) ?? delivery;
    return delivery;
  }

  /** For an attempt that ends outside `send`, as a runner's does. */
  async note(call: OutgoingCall, delivery: Delivery, guards = this.#guardsOf(call)): Promise<void> {
    for (const guard of guards.toReversed())
      await guard.note?.(call, delivery).catch((error: unknown) => this.#report(call, error));
  }

  async #sendGuarded(call: OutgoingCall, guards: readonly Guard[]): Promise<Delivery> {
    const passed: Guard[] = [];
    const cleared = await this.#clear(call, guards, passed).catch((error: unknown) => {
      this.#report(call, error);
      return GUARD_FAILED;
    });
    const delivery = isDelivery(cleared) ? cleared : await this.review(cleared, await this.#transmit(cleared), guards);
    const isWithRunner = delivery.status === 'deferred' && delivery.wait?.kind === 'runner';
    if (!isWithRunner) await this.note(call, delivery, passed);
    return delivery;
  }

  async #clear(call: OutgoingCall, guards: readonly Guard[], passed: Guard[]): Promise<OutgoingCall | Delivery> {
    const prepared = await this.prepare(call);
    if (isDelivery(prepared)) return prepared;
    for (const guard of guards) {
      const answer = await guard.admit?.(call);
      if (answer) return answer;
      passed.push(guard);
    }
    return Date.now() > call.sendBy ? TOO_LATE : prepared;
  }

  #guardsOf(call: OutgoingCall): Guard[] {
    return this.#parts.guards.filter((guard) => guard.applies(call));
  }

  #transmit(call: OutgoingCall): Promise<Delivery> {
    const way = TRANSPORTS.find((candidate) => call.tool[candidate]) ?? call.tool.name;
    const transport = this.#parts.transports[way] as Transport | undefined;
    return (
      transport?.send(call) ??
      Promise.resolve({ status: 'unsent', text: `This worker cannot reach ${way}`, transient: false })
    );
  }

  #report({ runId, callId }: OutgoingCall, error: unknown): void {
    this.#logger.warn({ err: error, runId, callId }, "A tool's guard failed");
  }
}
