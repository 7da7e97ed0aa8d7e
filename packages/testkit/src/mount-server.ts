import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { stringifyJson } from '@keelson/contracts';

export interface Arrival {
  method: string;
  /** What follows the mount's own prefix, without the query. */
  path: string;
  query: Record<string, string>;
  /** The query as it was sent, with its `?`. */
  search: string;
  headers: IncomingHttpHeaders;
  raw: string;
  /** Aborted when the connection closes before the answer is complete. */
  signal: AbortSignal;
}

export interface HttpReply {
  status: number;
  /** Text and bytes are sent as they are, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

type Mount = (arrival: Arrival, response: ServerResponse) => Promise<void>;

export function sendReply(response: ServerResponse, { status, body = '', headers = {} }: HttpReply): void {
  const verbatim = typeof body === 'string' || body instanceof Uint8Array;
  response.setHeader('content-type', verbatim ? 'text/plain' : 'application/json');
  response.writeHead(status, headers).end(verbatim ? body : stringifyJson(body));
}

/** A loopback server that gives each handler a path prefix of its own, so that concurrent tests can share it. */
export class MountServer {
  readonly #mounts = new Map<string, Mount>();
  readonly #failures: unknown[] = [];
  // A server that closes idle connections races with the client's next request.
  readonly #server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    this.#route(request, response).catch((error: unknown) => {
      if (response.destroyed || !request.complete) return;
      this.#failures.push(error);
      if (response.headersSent) response.destroy();
      else sendReply(response, { status: 500, body: { error: { message: String(error) } } });
    });
  });

  static async start(): Promise<MountServer> {
    const server = new MountServer();
    await once(server.#server.listen(0, '127.0.0.1'), 'listening');
    return server;
  }

  /** Returns the URL under which the handler answers. */
  mount(handler: Mount): string {
    const prefix = `m${this.#mounts.size + 1}`;
    this.#mounts.set(prefix, handler);
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/${prefix}`;
  }

  /** Throws what a handler threw, since a client that retries would hide a failed expectation. */
  async stop(): Promise<void> {
    this.#server.close().closeAllConnections();
    await once(this.#server, 'close');
    if (this.#failures.length > 0) throw this.#failures[0];
  }

  async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const hangUp = new AbortController();
    response.on('close', () => response.writableFinished || hangUp.abort());
    const { method = 'GET', url = '/', headers } = request;
    const [, prefix = '', path = '', search = ''] = /^\/([^/?]*)([^?]*)(.*)$/.exec(url) ?? [];
    const query = Object.fromEntries(new URLSearchParams(search));
    const raw = (await buffer(request)).toString();
    const mount = this.#mounts.get(prefix);
    if (mount) await mount({ method, path, query, search, headers, raw, signal: hangUp.signal }, response);
    else sendReply(response, { status: 404 });
  }
}
