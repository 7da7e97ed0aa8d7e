import { dataOf, postInit, type Api } from './api.ts';
import { paginate } from './pages.ts';
import type { Filter, PostOptions, Schemas } from './types.ts';

export interface UploadOptions extends PostOptions {
  /** A `File` has its own. */
  name?: string;
}

export class Files {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** The blob's type is the file's. Give the id to a run or a message, in `files`. */
  upload(
    content: Blob,
    { name = (content as Partial<File>).name, ...options }: UploadOptions = {},
  ): Promise<Schemas['FileRef']> {
    const { headers, signal } = postInit(options);
    return dataOf(
      this.#api.POST('/v1/files', {
        params: { query: { name } },
        // The generated types have no word for bytes.
        body: content as never,
        bodySerializer: (body) => body,
        headers: { ...headers, 'content-type': content.type || 'application/octet-stream' },
        signal,
      }),
    );
  }

  read(id: string): Promise<Schemas['File']> {
    return dataOf(this.#api.GET('/v1/files/{id}', { params: { path: { id } } }));
  }

  /** Newest first. */
  list(filter: Filter<'listFiles'> = {}): AsyncGenerator<Schemas['File']> {
    return paginate((cursor) => this.#api.GET('/v1/files', { params: { query: { ...filter, cursor } } }));
  }

  /** Read the response's `body` as a stream, or take its `blob()` or `text()`. */
  async download(id: string, { signal }: { signal?: AbortSignal } = {}): Promise<Response> {
    const params = { path: { id } };
    return (await this.#api.GET('/v1/files/{id}/content', { params, parseAs: 'stream', signal })).response;
  }

  async delete(id: string): Promise<void> {
    await this.#api.DELETE('/v1/files/{id}', { params: { path: { id } } });
  }
}
