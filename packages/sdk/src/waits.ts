import { dataOf, postInit, type Api } from './api.ts';
import { paginate } from './pages.ts';
import type { Filter, PostOptions, Schemas, Wait } from './types.ts';

export class Waits {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** The open ones, unless the filter names a status. */
  list(filter: Filter<'listWaits'> = {}): AsyncGenerator<Wait> {
    return paginate((cursor) => this.#api.GET('/v1/waits', { params: { query: { ...filter, cursor } } }));
  }

  read(id: string): Promise<Wait> {
    return dataOf(this.#api.GET('/v1/waits/{id}', { params: { path: { id } } }));
  }

  resolve(id: string, body: Schemas['ResolveRequest'], options: PostOptions = {}): Promise<Wait> {
    return dataOf(this.#api.POST('/v1/waits/{id}/resolve', { params: { path: { id } }, body, ...postInit(options) }));
  }
}
