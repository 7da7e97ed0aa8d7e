import { parseJson, stringifyJson } from '@keelson/contracts';
import { eventually } from '@keelson/testkit';
import { createParser } from 'eventsource-parser';

/** Plain HTTP, so that the tests see what any client would. */
export class Client {
  constructor(url, key) {
    this.url = url;
    this.key = key;
  }

  /** The same key at another process. */
  at({ url }) {
    return new Client(url, this.key);
  }

  fetch(method, path, body = undefined, headers = {}, signal = undefined) {
    return fetch(this.url + path, {
      method,
      signal,
      headers: {
        ...(this.key && { authorization: `Bearer ${this.key}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: body === undefined || typeof body === 'string' || body instanceof Uint8Array ? body : stringifyJson(body),
    });
  }

  async send(method, path, body = undefined, headers = {}) {
    const response = await this.fetch(method, path, body, headers);
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: text ? parseJson(text) : undefined };
  }

  async ok(method, path, body = undefined, headers = {}) {
    const answer = await this.send(method, path, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${path} answered ${answer.status}: ${answer.text}`);
    return answer.body;
  }

  get(path) {
    return this.ok('GET', path);
  }

  post(path, body = undefined) {
    return this.ok('POST', path, body);
  }

  async list(path) {
    const items = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await this.get(cursor ? `${path}${path.includes('?') ? '&' : '?'}cursor=${cursor}` : path);
      items.push(...page.items);
      cursor = page.nextCursor;
    }
    return items;
  }

  apply(...resources) {
    return this.post('/v1/apply', { resources });
  }

  async withRole(role, more = {}) {
    return new Client(this.url, (await this.post('/v1/keys', { name: role, role, ...more })).key);
  }

  start(body = {}, query = '') {
    return this.post(`/v1/runs${query}`, { agent: 'agent', input: 'Go', ...body });
  }

  /** Starts a run, and gives it once it waits or has ended. */
  run(body = {}) {
    return this.start(body, '?wait=50');
  }

  rested({ id }) {
    return this.get(`/v1/runs/${id}?wait=50`);
  }

  /** Gives the run once it has ended, or waits for something of this kind. */
  reaches({ id }, kind = undefined) {
    return eventually(async () => {
      const run = await this.rested({ id });
      return (run.status !== 'waiting' || run.waitingOn.some((wait) => wait.kind === kind)) && run;
    });
  }

  say({ id }, content, more = {}) {
    return this.post(`/v1/runs/${id}/messages?wait=50`, { content, ...more });
  }

  decide({ id }, decision, comment = undefined, more = {}) {
    return this.post(`/v1/approvals/${id}/decision`, { decision, comment, ...more });
  }

  resolve({ id }, resolution, result = undefined) {
    return this.post(`/v1/waits/${id}/resolve`, { resolution, result });
  }

  events({ id }) {
    return this.list(`/v1/runs/${id}/events`);
  }

  async eventsOf(run, type) {
    return (await this.events(run)).filter((event) => event.type === type).map((event) => event.data);
  }

  /** Leaving the loop drops the connection. */
  async *stream({ id }, headers = {}) {
    const response = await this.fetch('GET', `/v1/runs/${id}/events`, undefined, {
      accept: 'text/event-stream',
      ...headers,
    });
    if (!response.ok) throw new Error(`The stream answered ${response.status}`);
    const frames = [];
    const parser = createParser({
      onEvent: ({ id: frameId, data }) => frames.push({ id: frameId, ...parseJson(data) }),
    });
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      parser.feed(text);
      yield* frames.splice(0);
    }
  }
}
