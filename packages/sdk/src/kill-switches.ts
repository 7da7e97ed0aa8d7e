import { dataOf, postInit, type Api } from './api.ts';
import { paginate } from './pages.ts';
import type { PostOptions, Schemas } from './types.ts';

export class KillSwitches {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  list(): AsyncGenerator<Schemas['KillSwitch']> {
    return paginate((cursor) => this.#api.GET('/v1/kill-switches', { params: { query: { cursor } } }));
  }

  set(body: Schemas['KillSwitchRequest'], options: PostOptions = {}): Promise<Schemas['KillSwitch']> {
    return dataOf(this.#api.POST('/v1/kill-switches', { body, ...postInit(options) }));
  }

  async lift(id: string): Promise<void> {
    await this.#api.DELETE('/v1/kill-switches/{id}', { params: { path: { id } } });
  }
}
