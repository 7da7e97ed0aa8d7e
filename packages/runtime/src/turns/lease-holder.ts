import { setTimeout as sleep } from 'node:timers/promises';
import {
  addLateResult,
  decide,
  Draft,
  failRun,
  isBusy,
  isLeaseActor,
  leaseActor,
  lostWork,
  nextStepAt,
  type Stop,
} from '@keelson/engine';
import type { CommitResult, Lease } from '@keelson/store';
import { Alarm } from '../alarm.ts';
import { throughOutages } from '../outages.ts';
import { amendRun } from '../runs/amend-run.ts';
import { announce } from '../runs/announce.ts';
import type { Hint } from '../runs/hints.ts';
import { advance, newRun, withEvents, type LoadedRun } from '../runs/loaded-run.ts';
import { commitOf, type Terms } from '../runs/projection.ts';
import type { Runtime } from '../runtime.ts';
import { Flights } from './flights.ts';
import { Surroundings } from './surroundings.ts';

/** A run that has had this many leases in a row without a commit is taken to be what kills its workers. */
export const STRIKES_TO_QUARANTINE = 6;

const LONGEST_BACKOFF_MS = 50;

const QUARANTINED: Stop = {
  reason: 'The run was quarantined: several workers in a row died when they took it up',
  cause: { code: 'quarantined' },
};
const BROKEN: Stop = {
  reason: "The run hit an internal error; the worker's log has it under the run's id",
  cause: { code: 'internal' },
};

/**
 * After the ledger refuses a posting, the run first commits its own settlements alone, and then decides again with
 * the budgets' standings, which by then include them.
 */
type Purpose = 'advance' | 'settle' | 'fit_budget';

/** Executes one run, with its state in memory, until it waits, ends, has used its time slice or is taken away. */
export class LeaseHolder {
  readonly #runtime: Runtime;
  readonly #lease: Lease;
  readonly #actor: string;
  readonly #alarm = new Alarm();
  readonly #flights: Flights;
  readonly #surroundings: Surroundings;
  #run: LoadedRun;
  /** The furthest that the log is rumoured to have got. */
  #heardSeq = 0;
  /** From then on nothing new is started. */
  #handOverAt: number;
  #released = false;
  #abandoned = false;
  #onCommit: (() => void) | undefined;

  constructor(runtime: Runtime, lease: Lease) {
    this.#runtime = runtime;
    this.#lease = lease;
    this.#actor = leaseActor(lease.epoch);
    this.#flights = new Flights(runtime, this.#alarm.ring);
    this.#run = newRun(lease.runId);
    this.#surroundings = new Surroundings(runtime, lease);
    this.#handOverAt = Date.now() + runtime.settings.sliceMs;
  }

  /** Never rejects: a run that throws fails alone. */
  async execute(load: () => Promise<LoadedRun>, onCommit?: () => void): Promise<void> {
    const { hints, logger } = this.#runtime;
    const { runId, strikes } = this.#lease;
    const unsubscribe = hints.subscribe(runId, (hint) => this.#hear(hint));
    this.#onCommit = onCommit;
    try {
      this.#run = await this.#persist(load);
      await (strikes >= STRIKES_TO_QUARANTINE ? this.#fail(QUARANTINED) : this.#work());
    } catch (error) {
      if (this.#abandoned || this.#released) return;
      logger.error({ err: error, runId }, 'A run hit an internal error');
      if (this.#run.head.seq === 0) return;
      await this.#fail(BROKEN).catch((err: unknown) => logger.error({ err, runId }, 'The run could not be ended'));
    } finally {
      unsubscribe();
    }
  }

  get head(): number {
    return this.#run.head.seq;
  }

  /** Whether its tenant has a limit on runs at a time, so that another may be waiting for this one's place. */
  get isRationed(): boolean {
    return this.#surroundings.current?.quota.concurrency !== undefined;
  }

  /** Someone else has appended to the log, as far as `seq`. */
  noteHead(seq: number): void {
    if (seq <= this.head) return;
    this.#heardSeq = Math.max(this.#heardSeq, seq);
    this.#alarm.ring();
  }

  handOver(): void {
    this.#handOverAt = 0;
  }

  /** Stops without another commit, as a worker that dies does. */
  abandon(): void {
    this.#abandoned = true;
    this.#flights.abort();
    this.#alarm.ring();
  }

  async #work(): Promise<void> {
    this.#flights.landed.push(...lostWork(this.#run.state));
    let purpose: Purpose = 'advance';
    while (this.#holds()) {
      const result: CommitResult = await this.#step(purpose);
      if (result === 'over_budget') {
        // Runs that keep losing the race for the last of a budget must not keep the database busy.
        if (purpose === 'fit_budget') await sleep(Math.random() * LONGEST_BACKOFF_MS);
        purpose = 'settle';
      } else if (result === 'committed' && purpose === 'settle') purpose = 'fit_budget';
      else if (result === 'committed' && this.#holds()) {
        purpose = 'advance';
        await this.#sleep();
        if (this.#heardSeq > this.#run.head.seq) await this.#catchUp();
      }
    }
  }

  #holds(): boolean {
    return !this.#released && !this.#abandoned;
  }

  #sleep(): Promise<unknown> {
    const now = Date.now();
    const dueInMs = nextStepAt(this.#run.state, now) - now;
    return this.#alarm.sleep(now >= this.#handOverAt ? Infinity : dueInMs);
  }

  /** Decides, commits, and performs what was committed. */
  async #step(purpose: Purpose): Promise<CommitResult> {
    const { state } = this.#run;
    const facts = [...this.#flights.landed];
    const now = Date.now();
    const paused = purpose === 'settle' || now >= this.#handOverAt;
    const { configuration, world } = await this.#persist(() =>
      this.#surroundings.worldOf(state, now, { paused, facts, checkBudgets: purpose === 'fit_budget' }),
    );
    if (this.#abandoned) return 'fenced';

    const draft = decide(new Draft(state, now, this.#actor), facts, world);
    const release = purpose !== 'settle' && !isBusy(draft.state);
    const result = await this.#commit(draft, release, { configuration, counters: world.counters });
    if (result !== 'committed') return result;
    this.#flights.landed.splice(0, facts.length);
    const { tenantId, secrets } = configuration;
    this.#flights.launch(draft, { tenantId, definition: world.definition, secrets });
    return result;
  }

  async #fail(stop: Stop): Promise<void> {
    this.#flights.abort();
    while (this.#holds()) {
      const draft = new Draft(this.#run.state, Date.now(), this.#actor);
      failRun(draft, stop);
      await this.#commit(draft, true, { configuration: await this.#persist(() => this.#surroundings.configuration()) });
    }
  }

  /** After a refusal, whatever was out of date has been brought up to date. */
  async #commit(draft: Draft, release: boolean, read: Omit<Terms, 'lease'>): Promise<CommitResult> {
    if (draft.events.length === 0 && !release) return 'committed';
    const { tenantId, epoch } = this.#lease;
    const commit = commitOf(this.#runtime, draft, this.#run.head, { ...read, lease: { epoch, release } });
    const result = await this.#persist(() => this.#runtime.log.append(tenantId, commit));
    if (result === 'committed') {
      this.#run = withEvents(this.#run, commit.events, draft.state);
      this.#released = release;
      if (release) this.#putAway();
      announce(this.#runtime, tenantId, draft, commit);
      this.#onCommit?.();
    } else if (result === 'moved') {
      await this.#catchUp();
      if (this.#holds() && this.#run.head.seq === commit.guard.seq)
        throw new Error('The runs table disagrees with the log');
    } else if (result === 'fenced') await this.#leaveEvidence();
    else if (result === 'reconfigured') await this.#persist(() => this.#surroundings.refresh());
    return result;
  }

  #putAway(): void {
    const { runs, logger } = this.#runtime;
    const { tenantId, runId } = this.#lease;
    runs.putAway(tenantId, this.#run).catch((err: unknown) => logger.warn({ err, runId }, 'A snapshot was not saved'));
  }

  async #catchUp(): Promise<void> {
    const { tenantId, runId } = this.#lease;
    this.#heardSeq = 0;
    const newer = await this.#persist(() => this.#runtime.log.read(tenantId, runId, { after: this.#run.head.seq }));
    if (newer.some(({ actor, type }) => isLeaseActor(actor) && type !== 'tool.late_result'))
      return this.#leaveEvidence();
    this.#run = advance(this.#run, newer);
    if (this.#run.state.lifecycle.cancel) this.#flights.abort();
  }

  /** The lease is lost. What this worker's calls brought back may still help the person who settles them. */
  async #leaveEvidence(): Promise<void> {
    this.#released = true;
    await this.#flights.settleCalls();
    const answers = this.#flights.landed.filter((fact) => fact.of === 'call');
    if (answers.length === 0 || this.#abandoned) return;
    const amendment = { actor: this.#actor, run: this.#run, configuration: await this.#surroundings.configuration() };
    await amendRun(this.#runtime, amendment, () => (draft) => {
      for (const { callId, delivery } of answers) addLateResult(draft, callId, delivery);
    });
  }

  #hear(hint: Hint): void {
    if (hint.kind === 'watched' && hint.joined) {
      // What was committed before this process knew of the watcher went unannounced.
      this.#runtime.hints.publish({ kind: 'moved', about: hint.about, seq: this.head, resting: false });
      this.#flights.repeatText();
    }
    if (hint.kind === 'moved') this.noteHead(hint.seq);
  }

  #persist<Result>(work: () => Promise<Result>): Promise<Result> {
    return throughOutages(work, () => !this.#abandoned);
  }
}
