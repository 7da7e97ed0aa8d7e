import { dataOf, type Api } from '../api.ts';
import { KeelsonError, mayPass } from '../error.ts';
import type { Schemas } from '../types.ts';
import { Job } from './job.ts';
import { backoffMs, pause, within } from './timers.ts';
import type { CallResult, RunnerCall, RunnerTool } from './tool.ts';

export type RunnerEvent =
  | { type: 'registered'; runner: Schemas['Runner'] }
  | { type: 'disconnected'; error: unknown }
  | { type: 'reconnected' }
  /** The server will not have these tools, so the runner goes on without them. */
  | { type: 'tools_refused'; error: KeelsonError }
  | { type: 'answered'; call: RunnerCall; result: CallResult; durationMs: number }
  | { type: 'undelivered'; call: RunnerCall; result: CallResult; error: unknown };

export interface RunnerOptions {
  /** Shown in the console and in each run's log. */
  name: string;
  tools: readonly RunnerTool[];
  /** How many calls it works on at once. 10 by default. */
  concurrency?: number;
  /** Apply the definitions that are new or changed when it starts. That takes an admin's key. */
  accept?: boolean;
  onEvent?: (event: RunnerEvent) => void;
}

interface Registration {
  id: string;
  tools: readonly RunnerTool[];
}

/** Less than proxies leave a silent request open. */
const POLL_SECONDS = 25;
const REQUEST_MS = 10_000;

/** Polls for calls to its tools and answers them, through outages, until it is stopped. */
export class Runner {
  readonly #api: Api;
  readonly #options: RunnerOptions;
  /** A call stays here until the server reports it closed, so that none is ever begun twice. */
  readonly #held = new Map<string, Job>();
  readonly #working = new Map<Job, Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #hangUp = new AbortController();
  #tools: readonly RunnerTool[];
  #registration: Registration | undefined;
  #done = Promise.resolve();

  private constructor(api: Api, options: RunnerOptions) {
    this.#api = api;
    this.#options = options;
    this.#tools = options.tools;
  }

  /** Rejects if the server cannot be reached, or refuses the key or a tool. */
  static async start(api: Api, options: RunnerOptions): Promise<Runner> {
    const runner = new Runner(api, options);
    await runner.#register(options.accept).catch(async (error: unknown) => {
      await runner.#leave();
      throw error;
    });
    runner.#done = runner.#serve().finally(() => runner.#finish());
    return runner;
  }

  /** Resolves once it has stopped, and rejects if the server no longer takes its key. */
  get done(): Promise<void> {
    return this.#done;
  }

  /** Once this resolves, no call is claimed for the tools as they were. */
  async setTools(tools: readonly RunnerTool[]): Promise<void> {
    this.#tools = tools;
    await this.#leave();
  }

  /** Takes no more calls, and waits for those that it has. With `now`, it aborts them. */
  async stop({ now = false }: { now?: boolean } = {}): Promise<void> {
    this.#stopping.abort();
    if (now) for (const job of this.#working.keys()) job.abandon();
    // The server ends the open poll. To hang up on it might lose a call that it has just claimed.
    if (!(await this.#leave())) this.#hangUp.abort();
    await this.#done;
  }

  async #serve(): Promise<void> {
    let [failures, isAway] = [0, false];
    while (!this.#stopping.signal.aborted) {
      try {
        if (this.#registration?.tools !== this.#tools) await this.#replaceRegistration();
        else await this.#poll(this.#registration, isAway ? 0 : POLL_SECONDS);
        if (isAway) this.#options.onEvent?.({ type: 'reconnected' });
        [failures, isAway] = [0, false];
      } catch (error) {
        if (this.#stopping.signal.aborted) return;
        if (!mayPass(error)) throw error;
        if (!isAway) this.#options.onEvent?.({ type: 'disconnected', error });
        isAway = true;
        await pause(backoffMs(failures++), this.#stopping.signal);
      }
    }
  }

  async #finish(): Promise<void> {
    await this.#leave();
    await Promise.all(this.#working.values());
  }

  async #register(accept = false): Promise<void> {
    const [api, tools] = [this.#api, this.#tools];
    const body = { name: this.#options.name, tools: tools.map(({ name, definition }) => ({ name, definition })) };
    let runner = await this.#request((signal) => api.POST('/v1/runners', { body, signal }));
    this.#registration = { id: runner.id, tools };
    if (accept) {
      const params = { path: { id: runner.id } };
      await dataOf(api.POST('/v1/runners/{id}/accept', { params, body: {} }));
      runner = await this.#request((signal) => api.GET('/v1/runners/{id}', { params, signal }));
    }
    this.#options.onEvent?.({ type: 'registered', runner });
  }

  /** A tool that an MCP server has come up with since the start must not take the others down. */
  async #replaceRegistration(): Promise<void> {
    await this.#leave();
    const tools = this.#tools;
    try {
      await this.#register();
    } catch (error) {
      if (!(error instanceof KeelsonError)) throw error;
      const kept = tools.filter((_, position) => !error.issues.some(({ index }) => index === position));
      if (kept.length === tools.length) throw error;
      if (this.#tools === tools) this.#tools = kept;
      this.#options.onEvent?.({ type: 'tools_refused', error });
    }
  }

  /** Tells whether the server has heard. If not, it notices the silence. */
  async #leave(): Promise<boolean> {
    const id = this.#registration?.id;
    if (id === undefined) return true;
    return this.#request((signal) => this.#api.DELETE('/v1/runners/{id}', { params: { path: { id } }, signal })).then(
      () => true,
      (error: unknown) => !mayPass(error),
    );
  }

  async #poll({ id, tools }: Registration, wait: number): Promise<void> {
    const { concurrency = 10 } = this.#options;
    const body = { limit: Math.max(0, concurrency - this.#held.size), held: [...this.#held.keys()] };
    const sentAt = Date.now();
    const answer = await this.#request(
      (signal) => this.#api.POST('/v1/runners/{id}/poll', { params: { path: { id }, query: { wait } }, body, signal }),
      wait * 1000,
    ).catch((error: unknown) => {
      if (!(error instanceof KeelsonError && error.code === 'not_found')) throw error;
      this.#registration = undefined;
    });
    for (const closed of answer?.closed ?? []) {
      this.#held.get(closed)?.cancel();
      this.#held.delete(closed);
    }
    // A process that was frozen meanwhile must not begin a call that has been given up.
    const lostMs = Math.max(0, Date.now() - sentAt - (answer?.heldMs ?? 0));
    for (const call of answer?.calls ?? []) {
      const tool = tools.find(({ name }) => name === call.tool);
      this.#begin({ ...call, timeoutMs: call.timeoutMs - lostMs }, tool);
    }
  }

  #begin(call: RunnerCall, tool: RunnerTool | undefined): void {
    const { onEvent } = this.#options;
    const job = new Job(this.#api, call);
    const since = Date.now();
    const work = job.perform(tool).then((result) =>
      job.deliver(result).then(
        () => onEvent?.({ type: 'answered', call, result, durationMs: Date.now() - since }),
        (error: unknown) => onEvent?.({ type: 'undelivered', call, result, error }),
      ),
    );
    this.#held.set(call.id, job);
    this.#working.set(
      job,
      work.finally(() => this.#working.delete(job)),
    );
  }

  #request<Data>(send: (signal: AbortSignal) => Promise<{ data?: Data }>, heldMs = 0): Promise<Data> {
    return within(heldMs + REQUEST_MS, this.#hangUp.signal, (signal) => dataOf(send(signal)));
  }
}
