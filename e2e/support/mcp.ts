import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { NodeStreamableHTTPServerTransport, toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';

export const REVISIONS = ['2025-11-25', '2026-07-28'];

export const saying = (words) => ({ content: [{ type: 'text', text: words }] });

/** Answers a request by hand, with a result that is JSON text or a value. */
export function answer(response, { id }, result) {
  const json = typeof result === 'string' ? result : JSON.stringify({ resultType: 'complete', ...result });
  response.writeHead(200, { 'content-type': 'application/json' }).end(`{"jsonrpc":"2.0","id":${id},"result":${json}}`);
}

/** A server of the official SDK, for one test. Its `tools` may be changed at any time. */
class McpWorld {
  /** Each has the fields of a definition, and `run`. */
  tools = {};
  /** Every request that arrived: `{ verb, method, params, headers, raw }`. */
  requests = [];
  /** The calls that were carried out. */
  ran = [];
  sessions = new Map();
  /** Sees each request first, and returns true if it has dealt with it. */
  intercept = async () => false;

  async start(revision) {
    const serve = revision === REVISIONS[0] ? this.#inSession.bind(this) : toNodeHandler(this.#stateless());
    this.http = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
      const raw = await text(request);
      const message = raw.startsWith('{') ? JSON.parse(raw) : undefined;
      const seen = { ...message, verb: request.method, path: request.url, headers: request.headers, raw };
      this.requests.push(seen);
      if (!(await this.intercept(seen, response))) await serve(request, response, message);
    });
    await once(this.http.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${this.http.address().port}`;
    this.url = `${this.origin}/mcp`;
    return this;
  }

  stop() {
    this.http.close().closeAllConnections();
  }

  sent(method) {
    return this.requests.filter((request) => request.method === method);
  }

  /** Answers each call by hand. */
  onCall(handle) {
    this.intercept = async (request, response) =>
      request.method === 'tools/call' && (await handle(response, request)) !== false;
  }

  #server() {
    const server = new Server({ name: 'shop', version: '1.2' }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => ({
      tools: Object.entries(this.tools).map(([name, { run: _run, ...fields }]) => ({
        name,
        inputSchema: { type: 'object' },
        ...fields,
      })),
    }));
    server.setRequestHandler('tools/call', ({ params }, context) => {
      this.ran.push(params);
      return this.tools[params.name].run?.(params.arguments, context) ?? saying('ok');
    });
    return server;
  }

  #stateless() {
    return createMcpHandler(() => this.#server());
  }

  async #inSession(request, response, message) {
    const id = request.headers['mcp-session-id'];
    if (id !== undefined && !this.sessions.has(id)) return response.writeHead(404).end();
    if (id !== undefined) return this.sessions.get(id).handleRequest(request, response, message);
    const transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (made) => void this.sessions.set(made, transport),
      onsessionclosed: (ended) => void this.sessions.delete(ended),
    });
    await this.#server().connect(transport);
    return transport.handleRequest(request, response, message);
  }
}

export async function serveMcp(tools, revision = REVISIONS[0]) {
  const world = await Object.assign(new McpWorld(), { tools }).start(revision);
  onTestFinished(() => world.stop());
  return Object.assign(world, { resource: { kind: 'McpServer', name: 'shop', url: world.url } });
}

/** A tenant whose agent has all the tools of the server. */
export function setUpWith(platform, mcp, { server = {}, also = [], ...options } = {}) {
  const tools = Object.keys(mcp.tools).map((name) => `shop_${name}`);
  return platform.setUp({ agent: { tools }, also: [{ ...mcp.resource, ...server }, ...also], ...options });
}
