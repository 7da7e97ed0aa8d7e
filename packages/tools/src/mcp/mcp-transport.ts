import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { CAPS, messageOf, type McpServerResource } from '@keelson/contracts';
import type { Egress } from '@keelson/egress';
import type { Delivery } from '@keelson/engine';
import { LRUCache } from 'lru-cache';
import type { FileStore } from '../files/file-store.ts';
import { headersOfCall } from '../http/request.ts';
import { TimeLimit } from '../http/time-limit.ts';
import type { McpCall } from '../transport.ts';
import { deliveryOfFailure, deliveryOfUnsent, explain, meansForgotten, statusOf } from './delivery.ts';
import { Exchange } from './exchange.ts';
import { Links, type Asker, type Link } from './link.ts';
import { deliveryOfResult } from './result.ts';
import { Session, type Listing } from './session.ts';

/** Hears of a listing in which the called tool is not as it was pinned, and never rejects. */
type OnDifference = (listing: Listing) => Promise<void>;

const MOST_SESSIONS = 1000;
const IDLE_MS = 600_000;

/** Long enough for the engine's next attempt. */
const CHECK_KEPT_MS = 15_000;

const FORGOTTEN: Delivery = { status: 'unsent', text: 'The server had forgotten its session.', transient: true };

/** A run has one end user, so with a session for each run no user meets what another has left in one. */
const sessionKey = ({ runId }: McpCall, link: Link): string => `${runId} ${link.id}`;

function until<Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  const aborted = signal.aborted ? Promise.resolve() : once(signal, 'abort');
  return Promise.race([work, aborted.then(() => Promise.reject(signal.reason as Error))]);
}

function differenceIn({ tools }: Listing, { tool }: McpCall): Delivery | undefined {
  const { server, pinned } = tool.mcp;
  const offered = tools.find(({ name }) => name === pinned.name);
  if (!offered) return { status: 'unsent', text: `The server "${server}" no longer offers it.`, transient: false };
  if (isDeepStrictEqual(offered, pinned)) return undefined;
  return {
    status: 'deferred',
    text: `No admin has accepted the new definition of ${tool.name} on the server "${server}"`,
    wait: { kind: 'tool_change', subject: server, difference: { before: pinned, after: offered } },
  };
}

/** Calls tools on MCP servers over Streamable HTTP, each only after seeing that it is still as it was pinned. */
export class McpTransport {
  readonly #links: Links;
  readonly #files: FileStore;
  readonly #sessions = new LRUCache<string, Session>({
    max: MOST_SESSIONS,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (session) => void session.close(),
  });
  /** Calls whose check took so long that their time to leave had passed. A second check would fare no better. */
  readonly #checked = new LRUCache<string, Session>({ max: MOST_SESSIONS, ttl: CHECK_KEPT_MS });

  constructor(egress: Egress, files: FileStore) {
    this.#files = files;
    this.#links = new Links(egress);
  }

  /** Rejects with a message that holds no secret. */
  async list(server: McpServerResource, asker: Asker): Promise<Listing> {
    const link = this.#links.to(server, asker);
    const session = new Session(link);
    try {
      return await session.list();
    } catch (error) {
      throw new Error(explain(error, link.hidden()));
    } finally {
      void session.close();
    }
  }

  /** Makes one attempt and never rejects. */
  async send(call: McpCall, server: McpServerResource, onDifference: OnDifference): Promise<Delivery> {
    const limit = new TimeLimit(call);
    let link: Link | undefined;
    try {
      link = this.#links.to(server, call);
      const cleared = await until(limit.signal, this.#clear(call, link, onDifference));
      return cleared instanceof Session ? await this.#call(call, link, cleared, limit) : cleared;
    } catch (error) {
      if (!link) return { status: 'unsent', text: messageOf(error), transient: false };
      return deliveryOfUnsent(call, error, limit.reached, link.hidden());
    } finally {
      limit.release();
    }
  }

  /** The session in which the call may leave, or why it may not. */
  async #clear(call: McpCall, link: Link, onDifference: OnDifference): Promise<Session | Delivery> {
    const key = sessionKey(call, link);
    const checked = this.#checked.get(`${key} ${call.callId}`);
    if (this.#checked.delete(`${key} ${call.callId}`) && checked) return checked;

    const { session, listing } = await this.#listIn(key, link);
    const difference = differenceIn(listing, call);
    if (difference) await onDifference(listing);
    else if (Date.now() > call.sendBy) this.#checked.set(`${key} ${call.callId}`, session);
    return difference ?? session;
  }

  async #listIn(key: string, link: Link, mayReopen = true): Promise<{ session: Session; listing: Listing }> {
    const session = this.#sessions.get(key) ?? new Session(link);
    this.#sessions.set(key, session);
    try {
      return { session, listing: await session.list() };
    } catch (error) {
      const isForgotten = session.isOpen && meansForgotten(statusOf(error));
      if (isForgotten || !session.isOpen) this.#drop(key, session);
      if (isForgotten && mayReopen) return this.#listIn(key, link, false);
      throw error;
    }
  }

  /** Never rejects, since from here on the call may have arrived. */
  async #call(call: McpCall, link: Link, session: Session, limit: TimeLimit): Promise<Delivery> {
    const { args, sendBy, tool } = call;
    const { signal } = limit;
    const exchange = new Exchange(link.egress, { signal, maxBytes: CAPS.mcpAnswerBytes, sendBy, args });
    try {
      const request = { definition: tool.mcp.pinned, args, headers: headersOfCall(call), signal };
      const result = await session.call(request, exchange);
      return await deliveryOfResult(result, { call, hidden: link.hidden(), store: this.#files });
    } catch (error) {
      if (session.isStateful && meansForgotten(exchange.status)) {
        this.#drop(sessionKey(call, link), session);
        return FORGOTTEN;
      }
      return await deliveryOfFailure(call, exchange, error, limit.reached, link.hidden());
    } finally {
      exchange.close();
    }
  }

  /** Another call may have put a new session in its place already. */
  #drop(key: string, session: Session): void {
    if (this.#sessions.peek(key) === session) this.#sessions.delete(key);
  }
}
