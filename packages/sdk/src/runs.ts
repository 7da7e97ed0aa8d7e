import { dataOf, postInit, type Api } from './api.ts';
import { followRun, type FollowOptions } from './follow.ts';
import { AS_STREAM, readFrames } from './frames.ts';
import { paginate } from './pages.ts';
import type { Filter, HoldOptions, PostOptions, Run, RunEvent, Schemas, TextDelta } from './types.ts';

type Options = HoldOptions & PostOptions;

export class Runs {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  start(body: Schemas['StartRunRequest'], { wait, ...options }: Options = {}): Promise<Run> {
    return dataOf(this.#api.POST('/v1/runs', { params: { query: { wait } }, body, ...postInit(options) }));
  }

  read(id: string, { wait, signal }: HoldOptions = {}): Promise<Run> {
    return dataOf(this.#api.GET('/v1/runs/{id}', { params: { path: { id }, query: { wait } }, signal }));
  }

  /** Newest first. */
  list(filter: Filter<'listRuns'> = {}): AsyncGenerator<Run> {
    return paginate((cursor) => this.#api.GET('/v1/runs', { params: { query: { ...filter, cursor } } }));
  }

  /** The log as it is now. */
  events(id: string, filter: Filter<'listEvents'> = {}): AsyncGenerator<RunEvent> {
    return paginate((cursor) =>
      this.#api.GET('/v1/runs/{id}/events', { params: { path: { id }, query: { ...filter, cursor } } }),
    );
  }

  /** Events and the model's text as they come, through waits and lost connections, until the run has ended. */
  follow(id: string, options: FollowOptions = {}): AsyncGenerator<RunEvent | TextDelta> {
    return followRun(this.#api, id, options);
  }

  /** Batches of runs that have changed their status or waits, until the connection ends. The first may be empty. */
  changes({ signal }: { signal?: AbortSignal } = {}): AsyncGenerator<{ runId: string }[]> {
    return readFrames(this.#api.GET('/v1/changes', { signal, ...AS_STREAM }), signal);
  }

  send(id: string, body: Schemas['MessageRequest'], { wait, ...options }: Options = {}): Promise<Run> {
    const params = { path: { id }, query: { wait } };
    return dataOf(this.#api.POST('/v1/runs/{id}/messages', { params, body, ...postInit(options) }));
  }

  cancel(id: string, body?: Schemas['CancelRequest'], { wait, ...options }: Options = {}): Promise<Run> {
    const params = { path: { id }, query: { wait } };
    return dataOf(this.#api.POST('/v1/runs/{id}/cancel', { params, body, ...postInit(options) }));
  }

  /** Between invocations: the fields to set by class and id, where `null` removes a field or a record. */
  changeState(id: string, body: Schemas['StateRequest']): Promise<Run> {
    return dataOf(this.#api.PATCH('/v1/runs/{id}/state', { params: { path: { id } }, body }));
  }

  /** Undoes the effects of a run that has ended, the latest first. */
  compensate(id: string, body?: Schemas['CompensateRequest'], { wait, ...options }: Options = {}): Promise<Run> {
    const params = { path: { id }, query: { wait } };
    return dataOf(this.#api.POST('/v1/runs/{id}/compensate', { params, body, ...postInit(options) }));
  }

  resume(id: string, body?: Schemas['ResumeRequest'], { wait, ...options }: Options = {}): Promise<Run> {
    const params = { path: { id }, query: { wait } };
    return dataOf(this.#api.POST('/v1/runs/{id}/resume', { params, body, ...postInit(options) }));
  }
}
