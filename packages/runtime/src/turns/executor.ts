import { setTimeout as sleep } from 'node:timers/promises';
import { Leases, singleFlight, type Lease } from '@keelson/store';
import type { Runtime } from '../runtime.ts';
import { LeaseHolder, STRIKES_TO_QUARANTINE } from './lease-holder.ts';

const LEASES_AT_A_TIME = 100;

const UNSUSPECTED = { least: 0, most: 1 };
/** Past the last of these, not even ending the run has worked, and it is left alone until a rebuild. */
const SUSPECTED = { least: 2, most: STRIKES_TO_QUARANTINE + 2 };

/** A worker's runs: leases due ones while there is room, and gives each a holder. */
export class Executor {
  /** Leases what is due. Resolves once those runs have begun, not when they end. */
  readonly look = singleFlight(() => this.#look());
  readonly #runtime: Runtime;
  readonly #leases: Leases;
  readonly #holders = new Map<number, { holder: LeaseHolder; done: Promise<void> }>();
  #sweepIsDue = false;
  #wasFull = false;
  #stopping = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#leases = new Leases(runtime.database, runtime.settings.leaseMs);
  }

  heartbeat(): Promise<void> {
    return this.#leases.heartbeat();
  }

  /** Also takes up the runs of dead workers, and those whose ring was lost. */
  sweep(): Promise<void> {
    this.#sweepIsDue = true;
    return this.look();
  }

  /** Lets what is in flight come back, for a while, and leaves the runs to other workers. Keep the heartbeat going meanwhile. */
  async drain(): Promise<void> {
    this.#stopping = true;
    await this.look().catch(() => {});
    const held = [...this.#holders.values()];
    for (const { holder } of held) holder.handOver();
    const allDone = Promise.all(held.map(({ done }) => done));
    await Promise.race([allDone, sleep(this.#runtime.settings.shutdownMs, undefined, { ref: false })]);
    for (const { holder } of this.#holders.values()) holder.abandon();
    await allDone;
  }

  resign(): Promise<void> {
    return this.#leases.resign();
  }

  #room(): number {
    const room = this.#stopping ? 0 : this.#runtime.settings.concurrency - this.#holders.size;
    this.#wasFull = room <= 0 && !this.#stopping;
    return Math.min(room, LEASES_AT_A_TIME);
  }

  async #look(): Promise<void> {
    if (this.#sweepIsDue) {
      this.#sweepIsDue = false;
      await this.#leases.freeLapsed([...this.#holders.keys()]);
      await this.#trySuspects();
    }
    while (this.#room() > 0) {
      const leases = await this.#leases.take(this.#room(), UNSUSPECTED);
      if (leases.length === 0) return;
      await this.#begin(leases);
    }
  }

  /** One at a time and each up to its first commit, so that a run that kills workers gives no strike to another. */
  async #trySuspects(): Promise<void> {
    while (this.#room() > 0) {
      const leases = await this.#leases.take(1, SUSPECTED);
      if (leases.length === 0) return;
      await new Promise<void>((resolve, reject) => void this.#begin(leases, resolve).catch(reject));
    }
  }

  async #begin(leases: readonly Lease[], onProgress?: () => void): Promise<void> {
    for (const tenantId of new Set(leases.map((lease) => lease.tenantId))) {
      const own = leases.filter((lease) => lease.tenantId === tenantId);
      const logs = await this.#runtime.log.readMany(
        tenantId,
        own.map((lease) => lease.runId),
      );
      for (const [index, lease] of own.entries()) {
        const holder = new LeaseHolder(this.#runtime, lease);
        const done = holder.execute(logs[index] ?? [], onProgress).then(() => this.#end(lease, onProgress));
        this.#holders.set(lease.epoch, { holder, done });
      }
    }
  }

  #end({ epoch }: Lease, onProgress?: () => void): void {
    this.#holders.delete(epoch);
    onProgress?.();
    if (this.#wasFull)
      this.look().catch((error: unknown) => this.#runtime.logger.warn({ err: error }, 'Leasing failed'));
  }
}
