import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { stringifyJson } from '@keelson/contracts';
import { sendReply } from '../mount-server.ts';
import type { ChatBody } from './chat-request.ts';

export interface ScriptedCall {
  name: string;
  /** Text is sent as it is, so it need not be JSON. */
  args: object | string;
  /** `null` leaves the id out, as some servers do. */
  id?: string | null;
}

export interface Completion {
  /** A list is streamed chunk by chunk, and a promise in it holds the answer open until it is kept. */
  text?: string | (string | Promise<unknown>)[];
  calls?: ScriptedCall[];
  finish?: string;
  /** `input` includes `cached`. `null` reports no usage. */
  usage?: { input: number; output: number; cached?: number } | null;
  /** Breaks off before the answer is complete: `cut` drops the connection, `end` closes the body as if it were whole. */
  breaks?: 'cut' | 'end';
}

interface WireCall {
  id?: string;
  type: 'function';
  function: { name: string; arguments: string };
}

/** Small enough for the hold of any request. */
const DEFAULT_USAGE: Completion['usage'] = { input: 10, output: 5 };

const randomId = (prefix: string): string => `${prefix}${randomBytes(12).toString('hex')}`;

function wireCall({ name, args, id = randomId('call_') }: ScriptedCall): WireCall {
  const text = typeof args === 'string' ? args : stringifyJson(args);
  return { id: id ?? undefined, type: 'function', function: { name, arguments: text } };
}

function wireUsage({ usage = DEFAULT_USAGE }: Completion): object | undefined {
  if (!usage) return undefined;
  return {
    prompt_tokens: usage.input,
    completion_tokens: usage.output,
    total_tokens: usage.input + usage.output,
    prompt_tokens_details: { cached_tokens: usage.cached ?? 0 },
  };
}

function finishReason({ finish, calls }: Completion): string {
  return finish ?? (calls?.length ? 'tool_calls' : 'stop');
}

function envelope(object: string, { model }: ChatBody): object {
  return { id: randomId('chatcmpl-'), object, created: Math.floor(Date.now() / 1000), model };
}

async function* textChunks({ text = [] }: Completion): AsyncGenerator<string> {
  for (const part of [text].flat()) {
    if (typeof part === 'string') yield part;
    else await part;
  }
}

/** Arguments come in pieces, so that a client has to join them. */
function callDeltas(call: WireCall, index: number): object[] {
  const characters = Array.from(call.function.arguments);
  const half = Math.ceil(characters.length / 2);
  const pieces = [characters.slice(0, half), characters.slice(half)];
  return [
    { index, ...call, function: { name: call.function.name, arguments: '' } },
    ...pieces.map((piece) => ({ index, function: { arguments: piece.join('') } })),
  ].map((delta) => ({ tool_calls: [delta] }));
}

function breakOff(response: ServerResponse, how: 'cut' | 'end', lastText: string): void {
  if (how === 'end') response.end(lastText);
  else response.write(lastText, () => response.destroy());
}

export async function streamCompletion(response: ServerResponse, body: ChatBody, reply: Completion): Promise<void> {
  const head = envelope('chat.completion.chunk', body);
  const send = (fields: object): void => void response.write(`data: ${JSON.stringify({ ...head, ...fields })}\n\n`);
  const sendDelta = (delta: object, finish: string | null = null): void =>
    send({ choices: [{ index: 0, delta, finish_reason: finish }] });

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  sendDelta({ role: 'assistant', content: '' });
  for await (const content of textChunks(reply)) sendDelta({ content });
  for (const delta of (reply.calls ?? []).map(wireCall).flatMap(callDeltas)) sendDelta(delta);
  if (reply.breaks) return breakOff(response, reply.breaks, '\n');
  sendDelta({}, finishReason(reply));
  const usage = wireUsage(reply);
  if (usage && body.stream_options?.include_usage) send({ choices: [], usage });
  response.end('data: [DONE]\n\n');
}

export async function sendCompletion(response: ServerResponse, body: ChatBody, reply: Completion): Promise<void> {
  let content: string | null = null;
  for await (const chunk of textChunks(reply)) content = (content ?? '') + chunk;
  const calls = reply.calls?.length ? reply.calls.map(wireCall) : undefined;
  const message = { role: 'assistant', content, tool_calls: calls };
  const choices = [{ index: 0, message, finish_reason: finishReason(reply) }];
  const answer = { ...envelope('chat.completion', body), choices, usage: wireUsage(reply) };
  if (!reply.breaks) return sendReply(response, { status: 200, body: answer });
  const text = JSON.stringify(answer);
  response.writeHead(200, { 'content-type': 'application/json' });
  breakOff(response, reply.breaks, text.slice(0, text.length / 2));
}
