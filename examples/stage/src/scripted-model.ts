import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Results, Step, Story } from './story.ts';

interface Message {
  role: string;
  content: string;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { name: string } }[];
}

interface Request {
  messages: Message[];
  tools?: { function: { name: string } }[];
}

const UNTRUSTED_TAG = /<untrusted-.*>\n|\n<\/untrusted-.*>/g;

const LABEL = '[Scripted model]';
const WORD_MS = 8;
const CHARACTERS_PER_TOKEN = 4;

/** Keelson's own notes, such as how long a wait was, begin with a word in brackets. */
const isFromUser = ({ role, content }: Message): boolean => role === 'user' && !/^\[\w+\] /.test(content);

function stepAfter({ messages, tools = [] }: Request, stories: readonly Story[]): Step {
  const story = stories.find(({ tool }) => tools.some((offer) => offer.function.name === tool));
  if (!story) return { text: "I am a script that knows only the demo's tasks. Give this agent a real model." };
  const recent = messages.slice(messages.findLastIndex(isFromUser));
  const calls = recent.flatMap((message) => message.tool_calls ?? []);
  const resultOf = (id: string): string | undefined =>
    recent.find((message) => message.tool_call_id === id)?.content.replaceAll(UNTRUSTED_TAG, '');
  const results: Results = Object.fromEntries(calls.map((call) => [call.function.name, resultOf(call.id)]));
  return story.nextStep(JSON.stringify(recent[0]?.content ?? ''), results);
}

const tokensIn = (value: unknown): number => Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);

async function* streamOf(step: Step, messages: Message[]): AsyncGenerator<string> {
  const head = { id: randomUUID(), object: 'chat.completion.chunk', model: 'scripted-demo' };
  const frame = (delta: object, end: object = {}, rest: object = {}): string =>
    `data: ${JSON.stringify({ ...head, choices: [{ index: 0, delta, ...end }], ...rest })}\n\n`;

  yield frame({ role: 'assistant', content: LABEL });
  for (const word of step.text.split(' ')) yield await setTimeout(WORD_MS, frame({ content: ` ${word}` }));
  for (const [index, { name, args }] of (step.calls ?? []).entries()) {
    const call = { index, id: randomUUID(), type: 'function', function: { name, arguments: JSON.stringify(args) } };
    yield frame({ tool_calls: [call] });
  }
  const usage = { prompt_tokens: tokensIn(messages), completion_tokens: tokensIn(step) };
  yield frame({}, { finish_reason: step.calls ? 'tool_calls' : 'stop' }, { usage });
  yield 'data: [DONE]\n\n';
}

/** Streams the script's steps as OpenAI's Chat Completions, so that Keelson treats it as it does any model. */
export function serveScriptedModel(server: FastifyInstance, stories: readonly Story[]): void {
  server.post<{ Body: Request }>('/v1/chat/completions', ({ body }, reply) =>
    reply.type('text/event-stream').send(Readable.from(streamOf(stepAfter(body, stories), body.messages))),
  );
}
