import { Readable } from 'node:stream';
import { errors, type Dispatcher } from 'undici';
import { guardedConnector, type Resolver } from './connector.ts';
import { EgressError } from './error.ts';
import { Guard } from './guard.ts';
import { isHttp, nextHop, type Hop } from './redirect.ts';
import { WatchedAgent, type BeforeWrite } from './watched-agent.ts';

export interface EgressRequest {
  url: string | URL;
  method: string;
  headers: Record<string, string>;
  /** A function makes a stream, and makes it anew for a redirect. */
  body?: string | Uint8Array | (() => AsyncIterable<Uint8Array>);
  /** The only limit on how long the answer and its body may take. */
  signal?: AbortSignal;
  /** Epoch milliseconds after which the first byte is no longer written. */
  sendBy?: number;
}

export interface EgressResponse {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  /** Read it to the end or destroy it. It fails with the socket's error or the signal's reason. */
  body: Dispatcher.ResponseData['body'];
  /** Whether an earlier hop answered with a redirect. */
  redirected: boolean;
}

const MOST_REDIRECTS = 5;

function parseUrl(url: string | URL): URL {
  const parsed = typeof url === 'string' ? URL.parse(url) : url;
  if (parsed && isHttp(parsed)) return parsed;
  throw new EgressError('refused', false, 'Expected a URL that starts with http:// or https://');
}

/** When every address of a host fails, Node reports an `AggregateError` with no message of its own. */
const reasonOf = (error: Error): string =>
  error instanceof AggregateError ? error.errors.map(reasonOf).join('; ') : error.message;

function failureOf(cause: Error, { host }: URL, written: boolean, sent: boolean): EgressError {
  if (cause instanceof EgressError) return new EgressError(cause.kind, sent, cause.message);
  if (written) return new EgressError('broken', sent, `The connection to ${host} broke: ${reasonOf(cause)}`, { cause });
  if (cause instanceof errors.InvalidArgumentError || cause instanceof errors.NotSupportedError) {
    return new EgressError('refused', sent, `The request is not valid: ${cause.message}`, { cause });
  }
  return new EgressError('unreachable', sent, `Could not connect to ${host}: ${reasonOf(cause)}`, { cause });
}

/** The HTTP client for every URL that a tenant supplies. It keeps connections alive and never repeats a request. */
export class Egress {
  readonly #agent: WatchedAgent;

  /** Throws if an entry of `allow` is not a host name, an IP address or a CIDR range. */
  constructor({ allow, resolve }: { allow: string[]; resolve?: Resolver }) {
    const connect = guardedConnector(new Guard(allow), resolve);
    this.#agent = new WatchedAgent({ connect, headersTimeout: 0, bodyTimeout: 0 });
  }

  /** Resolves with any status, and rejects only with an `EgressError`. */
  async request(request: EgressRequest): Promise<EgressResponse> {
    let hop: Hop = { ...request, url: parseUrl(request.url) };
    for (let redirects = 0; ; redirects++) {
      const response = await this.#exchange(hop, redirects > 0);
      const next = redirects < MOST_REDIRECTS ? nextHop(hop, response) : undefined;
      if (!next) return response;
      response.body.on('error', () => {}).destroy();
      hop = next;
    }
  }

  /** Ends every connection, and so breaks whatever is still in flight. */
  close(): Promise<void> {
    return this.#agent.destroy();
  }

  #exchange(
    { url, method, headers, body: given, signal, sendBy = Infinity }: Hop,
    redirected: boolean,
  ): Promise<EgressResponse> {
    return new Promise((resolve, reject) => {
      let written = false;
      // undici heeds a signal only once it has a connection, which may take seconds.
      const onAbort = (): void =>
        reject(new EgressError('aborted', written || redirected, 'The request was aborted', { cause: signal?.reason }));
      if (signal?.aborted) return onAbort();
      signal?.addEventListener('abort', onAbort);

      const opaque: BeforeWrite = () => {
        // undici puts a written request back in its queue when it drops a connection for reasons of its own.
        if (written) return new Error('it was closed before the answer');
        if (Date.now() > sendBy) return new EgressError('aborted', false, 'The time to send the request had passed');
        written = true;
        return undefined;
      };
      const body = typeof given === 'function' ? Readable.from(given(), { objectMode: false }) : given;
      const options = { origin: url.origin, path: url.pathname + url.search, method, headers, body, signal, opaque };
      this.#agent.request(options, (error, answer) => {
        signal?.removeEventListener('abort', onAbort);
        if (error) reject(failureOf(error, url, written, written || redirected));
        else resolve({ status: answer.statusCode, headers: answer.headers, body: answer.body, redirected });
      });
    });
  }
}
