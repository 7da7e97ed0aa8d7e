import { randomBytes } from 'node:crypto';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { parseArgs } from 'node:util';
import { percentile } from './harness/statistics.ts';
import type { AssistantMessage } from './harness/workload.ts';

export interface WorldStats {
  modelCalls: number;
  toolCalls: number;
  toolEffects: number;
  turnP50Ms: number | null;
  turnP99Ms: number | null;
}

interface State {
  modelCalls: number;
  toolCalls: number;
  keys: Set<string>;
  lastCallAt: Map<string, number>;
  turnMs: number[];
}

interface ChatRequest {
  model: string;
  messages: { role: string; content: string | { text: string }[] | null }[];
}

interface Completion {
  choices: [{ message: AssistantMessage; finish_reason: string }];
  usage: object;
}

type Route = (body: string, headers: IncomingHttpHeaders) => object;

const { values: options } = parseArgs({
  options: {
    port: { type: 'string', default: '21000' },
    'model-latency': { type: 'string', default: '0' },
  },
});
const modelLatencyMs = Number(options['model-latency']);

// Results are cut from random text, because one repeated string would flatter a store that compresses.
const NOISE = randomBytes(1 << 20).toString('hex');
const RESULT_TEXT_LENGTH = 450;

const emptyState = (): State => ({ modelCalls: 0, toolCalls: 0, keys: new Set(), lastCallAt: new Map(), turnMs: [] });
let state = emptyState();

/** Turns are timed here, between a run's model calls, so that no contestant is timed by its own clock. */
function recordModelCall(runId: string): void {
  const now = performance.now();
  const previous = state.lastCallAt.get(runId);
  if (previous !== undefined) state.turnMs.push(now - previous);
  state.lastCallAt.set(runId, now);
  state.modelCalls++;
}

function toolCallMessage(runId: string, turn: number): AssistantMessage {
  const call = { name: 'record', arguments: JSON.stringify({ run: runId, turn }) };
  return { role: 'assistant', content: null, tool_calls: [{ id: `call_${turn}`, type: 'function', function: call }] };
}

function readTask(messages: ChatRequest['messages']): { runId: string; turns: number } {
  const content = messages.find((message) => message.role === 'user')?.content;
  const text = typeof content === 'string' ? content : (content?.[0]?.text ?? '');
  const [, runId, turns] = /run=(\S+) turns=(\d+)/.exec(text) ?? [];
  if (runId === undefined) throw new Error('the first user message must contain "run=<id> turns=<n>"');
  return { runId, turns: Number(turns) };
}

function chatCompletion(body: string): object {
  const { model, messages } = JSON.parse(body) as ChatRequest;
  const { runId, turns } = readTask(messages);
  const results = messages.filter((message) => message.role === 'tool').length;
  const finished = results >= turns;
  const message = finished ? { role: 'assistant', content: `done ${results}` } : toolCallMessage(runId, results);
  const promptTokens = body.length >> 2;
  recordModelCall(runId);
  return {
    id: `chatcmpl-${state.modelCalls}`,
    object: 'chat.completion',
    created: Math.floor(Date.now() / 1000),
    model,
    choices: [{ index: 0, message, finish_reason: finished ? 'stop' : 'tool_calls' }],
    usage: { prompt_tokens: promptTokens, completion_tokens: 20, total_tokens: promptTokens + 20 },
  };
}

function toolEffect(_body: string, headers: IncomingHttpHeaders): object {
  const key = headers['idempotency-key'];
  if (!key) throw new Error('the Idempotency-Key header is required');
  state.toolCalls++;
  state.keys.add(String(key));
  const from = Math.floor(Math.random() * (NOISE.length - RESULT_TEXT_LENGTH));
  return { status: 'recorded', receipt: state.toolCalls, text: NOISE.slice(from, from + RESULT_TEXT_LENGTH) };
}

const ROUTES: Record<string, Route> = {
  'POST /v1/chat/completions': chatCompletion,
  'POST /tool': toolEffect,
  'GET /stats': (): WorldStats => ({
    modelCalls: state.modelCalls,
    toolCalls: state.toolCalls,
    toolEffects: state.keys.size,
    turnP50Ms: percentile(state.turnMs, 50),
    turnP99Ms: percentile(state.turnMs, 99),
  }),
  'POST /reset': () => {
    state = emptyState();
    return {};
  },
};

function reply(response: ServerResponse, status: number, value: object): void {
  const body = JSON.stringify(value);
  response.writeHead(status, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) });
  response.end(body);
}

/** In the pieces that OpenAI sends: the role, the call's name, its arguments a few characters at a time, and the usage. */
function stream(response: ServerResponse, _status: number, completion: object): void {
  const { choices, usage, ...head } = completion as Completion;
  const [{ message, finish_reason }] = choices;
  const piecesOf = (text: string): string[] => text.match(/.{1,8}/g) ?? [];
  const [call] = message.tool_calls ?? [];
  const deltas = call
    ? [
        { ...call, function: { ...call.function, arguments: '' } },
        ...piecesOf(call.function.arguments).map((piece) => ({ function: { arguments: piece } })),
      ].map((part) => ({ tool_calls: [{ index: 0, ...part }] }))
    : piecesOf(message.content ?? '').map((content) => ({ content }));
  const chunks = [
    ...[{ role: 'assistant' }, ...deltas].map((delta) => ({ choices: [{ index: 0, delta }] })),
    { choices: [{ index: 0, delta: {}, finish_reason }], usage },
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const chunk of chunks) response.write(`data: ${JSON.stringify({ ...head, ...chunk })}\n\n`);
  response.end('data: [DONE]\n\n');
}

function handle(request: IncomingMessage, response: ServerResponse, body: string): void {
  const route = ROUTES[`${request.method} ${request.url}`];
  if (!route) return reply(response, 404, { error: { message: 'no such route' } });
  try {
    const value = route(body, request.headers);
    const answer = body.includes('"stream":true') ? stream : reply;
    if (route === chatCompletion && modelLatencyMs > 0) setTimeout(answer, modelLatencyMs, response, 200, value);
    else answer(response, 200, value);
  } catch (error) {
    reply(response, 400, { error: { message: error instanceof Error ? error.message : String(error) } });
  }
}

createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  const chunks: Buffer[] = [];
  request.on('data', (chunk: Buffer) => chunks.push(chunk));
  request.on('end', () => handle(request, response, Buffer.concat(chunks).toString()));
}).listen({ host: '127.0.0.1', port: Number(options.port), backlog: 4096 });
