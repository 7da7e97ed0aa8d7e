import { setTimeout as sleep } from 'node:timers/promises';
import { Database, Leases, singleFlight, type Lease } from '@keelson/store';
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
  readonly #database: Database;
  readonly #leases: Leases;
  readonly #holders = new Map<number, { holder: LeaseHolder; done: Promise<void> }>();
  #sweepIsDue = false;
  #wasFull = false;
  #stopping = false;

  private constructor(runtime: Runtime, database: Database) {
    this.#runtime = runtime;
    this.#database = database;
    this.#leases = new Leases(database, runtime.settings.leaseMs);
  }

  /** Leases have their own two connections, so that the heartbeat never queues behind other work. */
  static async open(runtime: Runtime): Promise<Executor> {
    const executor = new Executor(runtime, await Database.open(runtime.settings.databaseUrl, runtime.logger, 2));
    await executor.heartbeat();
    return executor;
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
    for (const { holder } of this.#holders.values()) holder.handOver();
    // A look that is under way may still bring leases.
    const looked = this.look().catch(() => {});
    const allDone = looked.then(() => Promise.all([...this.#holders.values()].map(({ done }) => done)));
    await Promise.race([allDone, sleep(this.#runtime.settings.shutdownMs, undefined, { ref: false })]);
    for (const { holder } of this.#holders.values()) holder.abandon();
    await allDone;
  }

  resign(): Promise<void> {
    return this.#leases.resign().finally(() => this.#database.close());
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
      await this.#noteMissedCommands();
      await this.#trySuspects();
    }
    while (this.#room() > 0) {
      const leases = await this.#leases.take(this.#room(), UNSUSPECTED);
      if (leases.length === 0) return;
      await this.#begin(leases);
    }
  }

  /** A cancel must reach a run that is waiting for its model even if the hint was lost. */
  async #noteMissedCommands(): Promise<void> {
    const known = [...this.#holders].map(([epoch, { holder }]) => ({ epoch, head: holder.head }));
    if (known.length === 0) return;
    for (const { epoch, head } of await this.#leases.findMoved(known)) this.#holders.get(epoch)?.holder.noteHead(head);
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
      const loads = await this.#runtime.runs.read(
        tenantId,
        own.map((lease) => lease.runId),
      );
      for (const [index, load] of loads.entries()) {
        const lease = own[index] as Lease;
        const holder = new LeaseHolder(this.#runtime, lease);
        if (this.#stopping) holder.handOver();
        const done = holder.execute(load, onProgress).then(() => this.#end(lease, onProgress));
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
