import { dataOf, postInit, type Api } from './api.ts';
import { paginate } from './pages.ts';
import type { Filter, PostOptions, Schemas } from './types.ts';

type Memory = Schemas['Memory'];

export class Memories {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  list(filter: Filter<'listMemories'> = {}): AsyncGenerator<Memory> {
    return paginate((cursor) => this.#api.GET('/v1/memories', { params: { query: { ...filter, cursor } } }));
  }

  read(id: string): Promise<Memory> {
    return dataOf(this.#api.GET('/v1/memories/{id}', { params: { path: { id } } }));
  }

  /** The runs that recalled the entry. */
  uses(id: string): AsyncGenerator<Schemas['MemoryUse']> {
    return paginate((cursor) =>
      this.#api.GET('/v1/memories/{id}/uses', { params: { path: { id }, query: { cursor } } }),
    );
  }

  correct(id: string, body: Schemas['MemoryCorrection']): Promise<Memory> {
    return dataOf(this.#api.PATCH('/v1/memories/{id}', { params: { path: { id } }, body }));
  }

  /** Lets the entry out of quarantine. It stays untrusted unless `trusted` is given. */
  confirm(id: string, body: Schemas['MemoryConfirmation'] = {}, options: PostOptions = {}): Promise<Memory> {
    return dataOf(
      this.#api.POST('/v1/memories/{id}/confirm', { params: { path: { id } }, body, ...postInit(options) }),
    );
  }

  async delete(id: string): Promise<void> {
    await this.#api.DELETE('/v1/memories/{id}', { params: { path: { id } } });
  }
}
