import { setTimeout as sleep } from 'node:timers/promises';
import { Database, Leases, singleFlight, type Lease } from '@keelson/store';
import type { LoadedRun } from '../runs/loaded-run.ts';
import type { Runtime } from '../runtime.ts';
import { Admission, LOAD_WINDOW_MS } from './admission.ts';
import { LeaseHolder, STRIKES_TO_QUARANTINE } from './lease-holder.ts';

const LEASES_AT_A_TIME = 100;
const EPOCHS_AT_A_TIME = 256;

const UNSUSPECTED = { least: 0, most: 1 };
/** Past the last of these, not even ending the run has worked, and it is left alone until a rebuild. */
const SUSPECTED = { least: 2, most: STRIKES_TO_QUARANTINE + 2 };

/** A place on this worker for a run that is about to start. It is either taken or given up. */
export interface Seat {
  lease: { worker: string; epoch: number };
  take(run: LoadedRun, revision: number): void;
  giveUp(): void;
}

/** A worker's runs: leases due ones while there is room, and gives each a holder. */
export class Executor {
  /** Leases what is due. Resolves once those runs have begun, not when they end. */
  readonly look = singleFlight(() => this.#look().finally(() => this.#admission.withdrawOffer()));
  readonly #runtime: Runtime;
  readonly #database: Database;
  readonly #leases: Leases;
  readonly #holders = new Map<number, { holder: LeaseHolder; done: Promise<void> }>();
  readonly #admission: Admission;
  /** The epochs of seats whose runs are being committed. */
  readonly #promised = new Set<number>();
  readonly #epochs: number[] = [];
  readonly #reserveEpochs = singleFlight(() => this.#topUpEpochs());
  #sweepIsDue = false;
  /** Tenants that may have due runs which were left for want of room. */
  #heldBack = new Set<string>();
  #looksAgain = false;
  #stopping = false;

  private constructor(runtime: Runtime, database: Database) {
    this.#runtime = runtime;
    this.#database = database;
    this.#leases = new Leases(database, runtime.settings.leaseMs);
    this.#admission = new Admission(runtime.settings.concurrency);
  }

  /** Leases have their own two connections, so that the heartbeat never queues behind other work. */
  static async open(runtime: Runtime): Promise<Executor> {
    const executor = new Executor(runtime, await Database.open(runtime.settings.databaseUrl, runtime.logger, 2));
    await Promise.all([executor.heartbeat(), executor.#reserveEpochs()]);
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

  /** Spares a run that starts in this process the queue, unless it would overtake others of its tenant. */
  seat(tenantId: string): Seat | undefined {
    if (this.#stopping || this.#heldBack.has(tenantId) || this.#admission.shareOf(tenantId) === 0) return undefined;
    this.#reserveEpochs().catch(this.#report);
    const epoch = this.#epochs.pop();
    if (epoch === undefined) return undefined;
    this.#promised.add(epoch);
    this.#admission.enter(tenantId);
    const giveUp = (): void => {
      if (this.#promised.delete(epoch)) this.#admission.leave(tenantId);
    };
    const take = (run: LoadedRun, revision: number): void => {
      if (this.#stopping) return;
      this.#promised.delete(epoch);
      this.#hold({ tenantId, runId: run.state.id, epoch, strikes: 1, revision }, () => Promise.resolve(run));
    };
    return { lease: { worker: this.#leases.worker, epoch }, take, giveUp };
  }

  /**
   * Lets what is in flight come back, for a while, and leaves the runs to other workers. Keep the heartbeat going
   * meanwhile, and the sweep, which frees the lease of a run that was seated too late.
   */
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

  readonly #report = (error: unknown): void => this.#runtime.logger.warn({ err: error }, 'Leasing failed');

  async #topUpEpochs(): Promise<void> {
    if (this.#epochs.length < EPOCHS_AT_A_TIME / 2)
      this.#epochs.push(...(await this.#leases.reserve(EPOCHS_AT_A_TIME)));
  }

  #take(most: number, strikes: typeof SUSPECTED): Promise<Lease[]> | [] {
    const { room, shares } = this.#admission.offer(this.#stopping ? 0 : most);
    this.#heldBack = new Set(Object.keys(shares).filter((tenantId) => shares[tenantId] === 0));
    return room > 0 ? this.#leases.take({ room, shares, strikes }) : [];
  }

  async #look(): Promise<void> {
    if (this.#sweepIsDue) {
      this.#sweepIsDue = false;
      await this.#leases.freeLapsed(await this.#checkLeases());
      await this.#trySuspects();
    }
    for (let leases; (leases = await this.#take(LEASES_AT_A_TIME, UNSUSPECTED)).length > 0;) await this.#begin(leases);
    if (this.#heldBack.size > 0) this.#lookAgain();
  }

  #lookAgain(): void {
    if (this.#looksAgain) return;
    this.#looksAgain = true;
    setTimeout(() => {
      this.#looksAgain = false;
      if (!this.#stopping) this.look().catch(this.#report);
    }, LOAD_WINDOW_MS).unref();
  }

  /**
   * Gives the leases that nothing here holds, as after an answer that was lost. It also tells holders of commands
   * whose hint was lost: a cancel must reach a run that is waiting for its model.
   */
  async #checkLeases(): Promise<number[]> {
    const leases = await this.#leases.own();
    for (const { epoch, head } of leases) this.#holders.get(epoch)?.holder.noteHead(head);
    return leases.map(({ epoch }) => epoch).filter((epoch) => !this.#holders.has(epoch) && !this.#promised.has(epoch));
  }

  /** One at a time and each up to its first commit, so that a run that kills workers gives no strike to another. */
  async #trySuspects(): Promise<void> {
    for (let leases: Lease[]; (leases = await this.#take(1, SUSPECTED)).length > 0;) {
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
        this.#admission.enter(tenantId);
        this.#hold(own[index] as Lease, load, onProgress);
      }
    }
  }

  /** Takes over the run's admission. */
  #hold(lease: Lease, load: () => Promise<LoadedRun>, onProgress?: () => void): void {
    const { tenantId, epoch } = lease;
    const holder = new LeaseHolder(this.#runtime, lease);
    if (this.#stopping) holder.handOver();
    const done = holder.execute(load, onProgress).then(() => {
      this.#holders.delete(epoch);
      this.#admission.leave(tenantId);
      onProgress?.();
      if (holder.isRationed || this.#heldBack.size > 0) this.look().catch(this.#report);
    });
    this.#holders.set(epoch, { holder, done });
  }
}
