import { dataOf, postInit, type Api } from './api.ts';
import { paginate } from './pages.ts';
import type { Filter, Schemas } from './types.ts';

/** The agent, end user or run whose documents are meant, unless the context's scope is the tenant. */
interface Owned {
  owner?: string;
}

export class Contexts {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** Makes a new version, unless nothing has changed. The path's extension says how the content is read. */
  upload(
    name: string,
    path: string,
    content: Blob | string,
    { owner, untrusted, signal }: Owned & { untrusted?: boolean; signal?: AbortSignal } = {},
  ): Promise<Schemas['Document']> {
    const type = typeof content === 'string' ? 'text/plain; charset=utf-8' : content.type;
    return dataOf(
      this.#api.PUT('/v1/contexts/{name}/document', {
        params: { path: { name }, query: { path, owner, untrusted: untrusted ? 'true' : undefined } },
        // The generated types have no word for bytes.
        body: content as never,
        bodySerializer: (body) => body,
        headers: { 'content-type': type || 'application/octet-stream' },
        signal,
      }),
    );
  }

  read(name: string, path: string, options: Owned & { version?: number } = {}): Promise<Schemas['DocumentText']> {
    const params = { path: { name }, query: { ...options, path } };
    return dataOf(this.#api.GET('/v1/contexts/{name}/document', { params }));
  }

  /** By path. */
  list(name: string, filter: Filter<'listDocuments'> = {}): AsyncGenerator<Schemas['Document']> {
    return paginate((cursor) =>
      this.#api.GET('/v1/contexts/{name}/documents', { params: { path: { name }, query: { ...filter, cursor } } }),
    );
  }

  /** Newest first. */
  versions(name: string, path: string, { owner }: Owned = {}): AsyncGenerator<Schemas['Document']> {
    return paginate((cursor) =>
      this.#api.GET('/v1/contexts/{name}/document/versions', {
        params: { path: { name }, query: { path, owner, cursor } },
      }),
    );
  }

  search(name: string, query: string, options: Owned & { limit?: number } = {}): Promise<Schemas['SearchResult']> {
    const params = { path: { name }, query: { ...options, query } };
    return dataOf(this.#api.GET('/v1/contexts/{name}/search', { params }));
  }

  /** Embeds what was stored before the context had its present embedding model, and gives the number of chunks. */
  async embed(name: string, { owner }: Owned = {}): Promise<number> {
    const params = { path: { name }, query: { owner } };
    for (let chunks = 0; ;) {
      const { embedded, more } = await dataOf(this.#api.POST('/v1/contexts/{name}/embed', { params, ...postInit({}) }));
      chunks += embedded;
      if (!more) return chunks;
    }
  }

  async delete(name: string, path: string, { owner }: Owned = {}): Promise<void> {
    await this.#api.DELETE('/v1/contexts/{name}/document', { params: { path: { name }, query: { path, owner } } });
  }
}
