import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from './server.ts';

const RETRY_MS = 200;

/** An answer that no repeat will change. */
export class Refusal extends Error {
  readonly code: string | undefined;

  constructor(request: string, status: number, text: string) {
    super(`${request} answered ${status}: ${text}`);
    this.code = /"code":"(\w+)"/.exec(text)?.[1];
  }
}

const isPassing = (status: number, text: string): boolean =>
  status === 503 || status === 429 || text.includes('"idempotency_in_progress"');

/** Calls the API as its docs advise: a request that gets no answer is repeated under the same `Idempotency-Key`. */
export class Client {
  readonly key: string;
  readonly #servers: readonly Server[];
  readonly #signal: AbortSignal;
  #requests = 0;

  constructor(servers: readonly Server[], key: string, signal: AbortSignal) {
    this.#servers = servers;
    this.key = key;
    this.#signal = signal;
  }

  withKey(key: string): Client {
    return new Client(this.#servers, key, this.#signal);
  }

  async get<Answer>(path: string): Promise<Answer> {
    return JSON.parse(await this.text(path)) as Answer;
  }

  async post<Answer>(path: string, body: object): Promise<Answer> {
    const headers = { 'content-type': 'application/json', 'idempotency-key': randomUUID() };
    return JSON.parse(await this.text(path, { method: 'POST', body: JSON.stringify(body), headers })) as Answer;
  }

  async text(path: string, init: { method?: string; body?: string; headers?: object } = {}): Promise<string> {
    const headers = { authorization: `Bearer ${this.key}`, ...init.headers };
    for (;;) {
      const answer = await this.#attempt(path, { ...init, headers }).catch(() => undefined);
      if (answer && answer.status < 300) return answer.text;
      if (answer && !isPassing(answer.status, answer.text))
        throw new Refusal(`${init.method ?? 'GET'} ${path}`, answer.status, answer.text);
      await sleep(RETRY_MS);
      this.#signal.throwIfAborted();
    }
  }

  /** Goes round the processes that there are, frozen ones too, as a load balancer does. */
  async #attempt(path: string, init: RequestInit): Promise<{ status: number; text: string } | undefined> {
    const urls = this.#servers.flatMap(({ url }) => url ?? []);
    const url = urls[this.#requests++ % urls.length];
    if (!url || this.#signal.aborted) return undefined;
    const response = await fetch(url + path, init);
    return { status: response.status, text: await response.text() };
  }
}
