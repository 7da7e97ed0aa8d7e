import { dataOf, postInit, type Api } from './api.ts';
import { paginate } from './pages.ts';
import { Runner, type RunnerOptions } from './runner/runner.ts';
import type { CallResult, RunnerCall } from './runner/tool.ts';
import type { PostOptions, Schemas, Wait } from './types.ts';

export class Runners {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** Serves tools from this process, until the runner is stopped. */
  serve(options: RunnerOptions): Promise<Runner> {
    return Runner.start(this.#api, options);
  }

  list(): AsyncGenerator<Schemas['Runner']> {
    return paginate((cursor) => this.#api.GET('/v1/runners', { params: { query: { cursor } } }));
  }

  read(id: string): Promise<Schemas['Runner']> {
    return dataOf(this.#api.GET('/v1/runners/{id}', { params: { path: { id } } }));
  }

  /** Every tool that needs a runner, with who serves it and its open calls. */
  tools(): AsyncGenerator<Schemas['RunnerTool']> {
    return paginate(() => this.#api.GET('/v1/runners/tools'));
  }

  /** Applies the runner's new and changed definitions, or those of the tools named. */
  accept(
    id: string,
    body: Schemas['AcceptToolsRequest'] = {},
    options: PostOptions = {},
  ): Promise<Schemas['ApplyResult']> {
    return dataOf(this.#api.POST('/v1/runners/{id}/accept', { params: { path: { id } }, body, ...postInit(options) }));
  }

  /** Takes one call by the id of its wait, with no runner. */
  claim(id: string, options: PostOptions = {}): Promise<RunnerCall> {
    return dataOf(this.#api.POST('/v1/waits/{id}/claim', { params: { path: { id } }, ...postInit(options) }));
  }

  answer(id: string, body: CallResult, options: PostOptions = {}): Promise<Wait> {
    return dataOf(this.#api.POST('/v1/waits/{id}/result', { params: { path: { id } }, body, ...postInit(options) }));
  }
}
