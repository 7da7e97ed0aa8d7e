import { dataOf, type Api } from './api.ts';
import { paginate } from './pages.ts';
import type { Schemas } from './types.ts';

export class Secrets {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  set(name: string, value: string): Promise<Schemas['Secret']> {
    return dataOf(this.#api.PUT('/v1/secrets/{name}', { params: { path: { name } }, body: { value } }));
  }

  list(): AsyncGenerator<Schemas['Secret']> {
    return paginate((cursor) => this.#api.GET('/v1/secrets', { params: { query: { cursor } } }));
  }

  async delete(name: string): Promise<void> {
    await this.#api.DELETE('/v1/secrets/{name}', { params: { path: { name } } });
  }
}
