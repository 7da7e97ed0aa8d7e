import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { modelResource } from '@keelson/contracts';
import { Egress } from '@keelson/egress';
import type { Message, ModelRequest, ModelResponse, ModelResult, ToolOffer } from '@keelson/engine';
import { afterAll, beforeAll } from 'vitest';
import { ModelClient } from '../client.ts';

export type Reply = (response: ServerResponse) => void;

interface Received {
  url: string;
  headers: IncomingHttpHeaders;
  text: string;
}

interface Scene {
  model: Record<string, unknown>;
  reply: Reply;
  request?: Partial<ModelRequest>;
  secrets?: Record<string, string>;
  signal?: AbortSignal;
  timeoutMs?: number;
  onText?: (delta: string) => void;
}

interface Outcome {
  result: ModelResult;
  received: Received[];
  /** Of the first request. */
  sent: Received;
  deltas: string[];
}

export const KEY = 'sk-tenant-0123456789';
export const QUESTION: Message = { role: 'user', parts: [{ type: 'text', text: 'Where is my order?' }] };
export const TOOLS: ToolOffer[] = [
  { name: 'find', description: 'Finds an order.', schema: { type: 'object', properties: { n: { type: 'integer' } } } },
];

const REQUEST: ModelRequest = {
  system: 'Be brief.',
  messages: [QUESTION],
  tools: [],
  outputSchema: undefined,
  maxOutputTokens: 2000,
};

export function replyWith(body: string | Buffer, status = 200, headers: Record<string, string> = {}): Reply {
  return (response) => response.writeHead(status, headers).end(body);
}

export function answered(result: ModelResult): ModelResponse {
  if (!result.ok) throw new Error(`${result.code}: ${result.message}`);
  return result;
}

/** The conversation after a response, with a result for each of its calls. */
export function followUp({ parts }: Pick<ModelResponse, 'parts'>): Message[] {
  const named = parts.map((part, at) =>
    part.type === 'call' ? { ...part, wireId: part.wireId || `call_${at}` } : part,
  );
  const results = named
    .filter((part) => part.type === 'call')
    .map(({ wireId, name }) => ({ wireId, name, isError: false, text: 'Done' }));
  const next: Message = results.length > 0 ? { role: 'tool', results } : QUESTION;
  return [QUESTION, { role: 'assistant', origin: 'same', parts: named }, next];
}

/** Starts a server for the test file, and gives a way to make one attempt against it. */
export function useLoopback(): (scene: Scene) => Promise<Outcome> {
  const egress = new Egress({ allow: ['127.0.0.1'] });
  const client = new ModelClient(egress);
  let current: { reply: Reply; received: Received[] };
  const server = createServer((request, response) => {
    const { reply, received } = current;
    const chunks: Buffer[] = [];
    request.on('data', (chunk: Buffer) => chunks.push(chunk));
    request.on('end', () => {
      received.push({ url: request.url ?? '', headers: request.headers, text: Buffer.concat(chunks).toString() });
      reply(response);
    });
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(async () => {
    await egress.close();
    server.close().closeAllConnections();
  });

  return async ({ model, reply, request, secrets = { KEY }, signal, timeoutMs = 20_000, onText }) => {
    const received: Received[] = [];
    const deltas: string[] = [];
    current = { reply, received };
    const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
    const result = await client.call({
      model: modelResource.parse({ kind: 'Model', name: 'main', baseUrl, apiKey: { secret: 'KEY' }, ...model }),
      request: { ...REQUEST, ...request },
      secrets: new Map(Object.entries(secrets)),
      signal: signal ?? new AbortController().signal,
      timeoutMs,
      onText: onText ?? ((delta) => deltas.push(delta)),
    });
    return { result, received, sent: received[0] ?? { url: '', headers: {}, text: '' }, deltas };
  };
}
