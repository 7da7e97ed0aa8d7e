import { isJsonObject, parseOutsideJson, stringifyJson, type Json, type JsonObject } from '@keelson/contracts';
import { EgressError, retryAfterMs, type Egress, type EgressResponse } from '@keelson/egress';
import { createParser } from 'eventsource-parser';

export interface Terms {
  signal: AbortSignal;
  /** Of all of its responses together. */
  maxBytes: number;
  sendBy?: number;
  /** Sent in place of the request's own, since the SDK knows no `bigint`. */
  args?: JsonObject;
}

export class TooLarge extends Error {
  constructor(maxBytes: number) {
    super(`The answer has more than ${maxBytes} bytes, so it was not read.`);
  }
}

/** A stream that ends by itself leaves its connection fit for the next request. */
const LINGER_MS = 1000;
const WITHOUT_BODY = new Set([204, 205, 304]);

function withArguments(body: string, args: JsonObject): string {
  const request = JSON.parse(body) as { params: JsonObject };
  return stringifyJson({ ...request, params: { ...request.params, arguments: args } });
}

function eventsIn(stream: string): string[] {
  const events: string[] = [];
  createParser({ onEvent: ({ data }) => events.push(data) }).feed(stream);
  return events;
}

/** The HTTP traffic of one request, through the guarded client and within bounds, and what is known of its fate. */
export class Exchange {
  /** The status with which the last POST was answered. */
  status: number | undefined;
  retryAfterMs: number | undefined;
  /** Whether the server has answered with a result or an error of the protocol. */
  isAnswered = false;
  readonly #egress: Egress;
  readonly #terms: Terms;
  readonly #end = new AbortController();
  readonly #onAbort = (): void => this.#end.abort(this.#terms.signal.reason);
  #wasWritten = Promise.resolve(false);
  #bytes = 0;
  #last = { isStream: false, chunks: [] as Buffer[] };

  constructor(egress: Egress, terms: Terms) {
    this.#egress = egress;
    this.#terms = terms;
    if (terms.signal.aborted) this.#onAbort();
    else terms.signal.addEventListener('abort', this.#onAbort);
  }

  /** Fires when nothing more is to be sent or read. */
  get signal(): AbortSignal {
    return this.#end.signal;
  }

  /** Whether the last response is a stream of events, in which the answer may still come. */
  get isStreaming(): boolean {
    return this.#last.isStream;
  }

  /** False only if it is certain that no byte of the last POST left. */
  wasWritten(): Promise<boolean> {
    return this.#wasWritten;
  }

  readonly fetch = async (url: string | URL, init: RequestInit = {}): Promise<Response> => {
    const { method = 'GET' } = init;
    const { sendBy, args } = this.#terms;
    const isPost = method === 'POST';
    const given = (init.body as string | URLSearchParams | undefined)?.toString();
    const sending = this.#egress.request({
      url,
      method,
      headers: { 'user-agent': 'Keelson', ...Object.fromEntries(new Headers(init.headers)) },
      body: given && args ? withArguments(given, args) : given,
      signal: this.signal,
      sendBy: isPost ? sendBy : undefined,
    });
    if (!isPost) return this.#responseOf(await sending);

    this.status = undefined;
    this.#wasWritten = sending.then(
      () => true,
      (error: unknown) => !(error instanceof EgressError) || error.sent,
    );
    const response = await sending;
    this.status = response.status;
    this.retryAfterMs = retryAfterMs(response.headers);
    return this.#responseOf(response);
  };

  /** The result with all of its digits, if the SDK may have rounded some. */
  exactResult(): Json | undefined {
    const text = new TextDecoder().decode(Buffer.concat(this.#last.chunks));
    if (!/\d{16}/.test(text)) return undefined;
    const messages = (this.#last.isStream ? eventsIn(text) : [text]).filter(Boolean).flatMap(parseOutsideJson);
    return messages.filter(isJsonObject).find((message) => 'result' in message)?.result;
  }

  close(): void {
    this.#terms.signal.removeEventListener('abort', this.#onAbort);
    this.#last.chunks = [];
    setTimeout(() => this.#end.abort(), LINGER_MS).unref();
  }

  #responseOf({ status, headers, body }: EgressResponse): Response {
    // Whoever reads the body hears of its failure. Some are never read.
    body.on('error', () => {});
    const fields = Object.entries(headers).map(([name, value = '']): [string, string] => [name, String(value)]);
    this.#last = { isStream: status === 200 && /event-stream/i.test(String(headers['content-type'])), chunks: [] };
    return new Response(WITHOUT_BODY.has(status) ? null : this.#read(body), { status, headers: fields });
  }

  async *#read(body: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
    for await (const chunk of body) {
      this.#bytes += chunk.length;
      if (this.#bytes > this.#terms.maxBytes) this.#end.abort(new TooLarge(this.#terms.maxBytes));
      this.signal.throwIfAborted();
      this.#last.chunks.push(chunk);
      yield chunk;
    }
  }
}

const ERRAND_MS = 20_000;
const ERRAND_BYTES = 1024 * 1024;

/** An exchange that is no call's own, such as a handshake. Several calls may wait for it, so none can end it. */
export async function errand<Result>(
  egress: Egress,
  work: (exchange: Exchange) => Promise<Result>,
  maxBytes = ERRAND_BYTES,
): Promise<Result> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(new Error(`No answer came within ${ERRAND_MS / 1000} s.`)), ERRAND_MS);
  const exchange = new Exchange(egress, { signal: patience.signal, maxBytes });
  try {
    return await work(exchange);
  } finally {
    clearTimeout(timer);
    exchange.close();
  }
}
