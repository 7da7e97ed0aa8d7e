import {
  StreamableHTTPClientTransport,
  type JSONRPCMessage,
  type RequestId,
  type Transport,
  type TransportSendOptions,
} from '@modelcontextprotocol/client';
import { errand, type Exchange } from './exchange.ts';
import type { Link } from './link.ts';

/** Each that a server asks in the middle of a request, such as a ping, costs a request of Keelson's to answer. */
const MOST_QUESTIONS = 100;

const isRequest = (message: JSONRPCMessage): boolean => 'method' in message && 'id' in message;

const idOf = (message: JSONRPCMessage): RequestId | undefined => ('id' in message ? message.id : undefined);

/**
 * A session's transport, which gives each message an HTTP transport of its own. The SDK's has one `fetch` for all
 * messages, and so could not tell whose request was written, is too large or has run out of time.
 */
export class Relay implements Transport {
  readonly hasPerRequestStream = true;
  sessionId: string | undefined;
  onmessage: Transport['onmessage'];
  onclose: Transport['onclose'];
  readonly #link: Link;
  readonly #exchanges = new Map<RequestId | undefined, Exchange>();
  #tickets = 0;
  #protocolVersion: string | undefined;

  constructor(link: Link) {
    this.#link = link;
  }

  start(): Promise<void> {
    return Promise.resolve();
  }

  setProtocolVersion(version: string): void {
    this.#protocolVersion = version;
  }

  /** The requests that are made with the options given to `ask` travel in that exchange. */
  async through<Result>(exchange: Exchange, ask: (options: TransportSendOptions) => Promise<Result>): Promise<Result> {
    const ticket = ++this.#tickets;
    this.#exchanges.set(ticket, exchange);
    try {
      return await ask({ relatedRequestId: ticket });
    } finally {
      this.#exchanges.delete(ticket);
    }
  }

  /** For a request it settles with the answer, and rejects as soon as none can come any more. */
  send(message: JSONRPCMessage, { relatedRequestId, headers }: TransportSendOptions = {}): Promise<void> {
    const own = isRequest(message) ? this.#exchanges.get(relatedRequestId) : undefined;
    const carry = (exchange: Exchange): Promise<void> => this.#carry(message, headers, exchange);
    return own ? carry(own) : errand(this.#link.egress, carry);
  }

  /** Tells the server that the session is over. One that does not listen forgets it by itself. */
  async close(): Promise<void> {
    await errand(this.#link.egress, async (exchange) => (await this.#wireOf(exchange)).terminateSession()).catch(
      () => {},
    );
    this.onclose?.();
  }

  async #carry(message: JSONRPCMessage, headers: TransportSendOptions['headers'], exchange: Exchange): Promise<void> {
    const { signal } = exchange;
    const wire = await this.#wireOf(exchange);
    signal.throwIfAborted();
    let questions = 0;
    const carried = new Promise<void>((resolve, reject) => {
      const onAbort = (): void => reject(signal.reason as Error);
      const onRequestStreamEnd = (): void => reject(new Error('The server ended the exchange without an answer.'));
      const settle = (): void => {
        signal.removeEventListener('abort', onAbort);
        resolve();
      };
      signal.addEventListener('abort', onAbort);
      wire.onmessage = (heard): void => {
        this.sessionId ??= wire.sessionId;
        if (isRequest(heard) && ++questions <= MOST_QUESTIONS) this.onmessage?.(heard);
        if ('method' in heard || heard.id !== idOf(message)) return;
        exchange.isAnswered = true;
        this.onmessage?.(heard);
        settle();
      };
      wire.send(message, { headers, requestSignal: signal, onRequestStreamEnd }).then(() => {
        if (!isRequest(message)) settle();
        else if (!exchange.isStreaming) onRequestStreamEnd();
      }, reject);
    });
    // It may be waiting to resume its stream, for as long as the server has said.
    carried.catch(() => wire.close());
    return carried;
  }

  async #wireOf(exchange: Exchange): Promise<StreamableHTTPClientTransport> {
    const { url, headers, oauth } = this.#link;
    const wire = new StreamableHTTPClientTransport(url, {
      // Keelson asks for what it needs, so it holds no stream open for what the server might say unasked.
      fetch: (address, init) =>
        init?.method === 'GET' && !new Headers(init.headers).has('last-event-id')
          ? Promise.resolve(new Response(null, { status: 405 }))
          : exchange.fetch(address, init),
      redirectPolicy: 'follow',
      requestInit: { headers },
      authProvider: oauth,
      sessionId: this.sessionId,
      protocolVersion: this.#protocolVersion,
    });
    await wire.start();
    return wire;
  }
}
