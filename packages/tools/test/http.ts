import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { toolResource } from '@keelson/contracts';
import { Egress } from '@keelson/egress';
import { expect, onTestFinished } from 'vitest';
import { CallSigner, HttpTransport, type OutgoingCall } from '../src/index.ts';
import { MemoryFiles } from './memory-files.ts';

export const seed = randomBytes(32);
export const store = new MemoryFiles();

export const answer =
  (status: number, body: string | Buffer = '', headers = {}): RequestListener =>
  (_, response) =>
    response.writeHead(status, headers).end(body);

interface Setup {
  path?: string;
  http?: object;
  tool?: object;
  call?: Partial<OutgoingCall>;
  allow?: string[];
}

/** Makes one call to a server of its own, and returns the delivery with what the server saw. */
export async function send(
  respond: RequestListener,
  { path = '/', http, tool, call, allow = ['127.0.0.1'] }: Setup = {},
) {
  const seen: { url: string; headers: IncomingHttpHeaders; body: string; bytes: Buffer }[] = [];
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request);
    seen.push({ url: request.url!, headers: request.headers, body: bytes.toString(), bytes });
    respond(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const egress = new Egress({ allow, resolve: () => Promise.reject(new Error('no such name')) });
  onTestFinished(() => egress.close().then(() => server.close().closeAllConnections()));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const delivery = await new HttpTransport(egress, new CallSigner(seed), store).send({
    tenantId: 'acme',
    runId: 'run1',
    callId: 'call1',
    agent: 'support',
    userId: undefined,
    tool: toolResource.parse({ kind: 'Tool', name: 'refund', http: { url: origin + path, ...http }, ...tool }),
    args: {},
    attempt: 1,
    sendBy: Infinity,
    secrets: new Map(),
    signal: new AbortController().signal,
    ...call,
  });
  return { delivery, seen, origin };
}

export const deliver = async (respond: RequestListener, setup?: Setup) => (await send(respond, setup)).delivery;
export const received = async (setup: Setup) => (await send(answer(200), setup)).seen[0]!;

export async function refusal(setup: Setup) {
  const { delivery, seen } = await send(answer(200), setup);
  expect(seen).toEqual([]);
  expect(delivery.status).toBe('unsent');
  return delivery;
}
