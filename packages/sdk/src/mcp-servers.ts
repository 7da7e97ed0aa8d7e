import { dataOf, postInit, type Api } from './api.ts';
import { paginate } from './pages.ts';
import type { PostOptions, Schemas } from './types.ts';

export class McpServers {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  list(): AsyncGenerator<Schemas['McpServerVersion']> {
    return paginate((cursor) => this.#api.GET('/v1/mcp-servers', { params: { query: { cursor } } }));
  }

  /** As of the last check. */
  status(name: string): Promise<Schemas['McpStatus']> {
    return dataOf(this.#api.GET('/v1/mcp-servers/{name}/status', { params: { path: { name } } }));
  }

  /** Asks the server for its tools, which brings the status up to date. */
  test(name: string, options: PostOptions = {}): Promise<Schemas['ConnectionTest']> {
    const params = { path: { name } };
    return dataOf(this.#api.POST('/v1/mcp-servers/{name}/connection-test', { params, ...postInit(options) }));
  }

  /** Takes the ids of held changes, as the status gives them. */
  accept(name: string, changes: string[], options: PostOptions = {}): Promise<Schemas['ApplyResult']> {
    const params = { path: { name } };
    return dataOf(this.#api.POST('/v1/mcp-servers/{name}/accept', { params, body: { changes }, ...postInit(options) }));
  }
}
