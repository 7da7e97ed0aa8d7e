import { dataOf, type Api } from './api.ts';
import { paginate } from './pages.ts';
import type { Filter, Schemas } from './types.ts';

export class Credentials {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** Replaces the user's token for the service, and sets going the runs that waited for it. */
  set(body: Schemas['CredentialRequest']): Promise<Schemas['Credential']> {
    return dataOf(this.#api.PUT('/v1/credentials', { body }));
  }

  list(filter: Filter<'listCredentials'> = {}): AsyncGenerator<Schemas['Credential']> {
    return paginate((cursor) => this.#api.GET('/v1/credentials', { params: { query: { ...filter, cursor } } }));
  }

  async delete(id: string): Promise<void> {
    await this.#api.DELETE('/v1/credentials/{id}', { params: { path: { id } } });
  }
}
