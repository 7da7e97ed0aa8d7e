import { dataOf, postInit, type Api } from './api.ts';
import { paginate } from './pages.ts';
import type { Filter, PostOptions, Schemas, Wait } from './types.ts';

export class Approvals {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** Oldest first. */
  list(filter: Filter<'listApprovals'> = {}): AsyncGenerator<Wait> {
    return paginate((cursor) => this.#api.GET('/v1/approvals', { params: { query: { ...filter, cursor } } }));
  }

  read(id: string): Promise<Wait> {
    return dataOf(this.#api.GET('/v1/approvals/{id}', { params: { path: { id } } }));
  }

  decide(id: string, body: Schemas['DecisionRequest'], options: PostOptions = {}): Promise<Wait> {
    return dataOf(
      this.#api.POST('/v1/approvals/{id}/decision', { params: { path: { id } }, body, ...postInit(options) }),
    );
  }
}
