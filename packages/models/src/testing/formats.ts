import { crc32 } from 'node:zlib';
import { replyWith, type Reply } from './loopback.ts';

/** An answer in no provider's form. Its usage is 100 plain and 40 cached tokens in, and 30 out. */
export interface Script {
  text?: string;
  /** Only Anthropic's format heeds `name`. */
  calls?: { id?: string; name?: string; args: string }[];
  cut?: boolean;
}

interface Format {
  whole(script: Script): object;
  events(script: Script): object[];
  frame(event: object): Buffer;
}

const halves = (text: string): string[] => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

/** Stands in a body as this very JSON text. */
const raw = (json: string): string => `raw:${Buffer.from(json).toString('hex')}`;

const serialise = (body: unknown): string =>
  JSON.stringify(body).replaceAll(/"raw:(\w*)"/g, (_, hex: string) => Buffer.from(hex, 'hex').toString());

const serverSent = (event: object): Buffer => Buffer.from(`data: ${serialise(event)}\n\n`);

const CHAT_USAGE = { prompt_tokens: 140, completion_tokens: 30, prompt_tokens_details: { cached_tokens: 40 } };
const chatStop = ({ cut, calls }: Script): string => (cut ? 'length' : calls ? 'tool_calls' : 'stop');
const chatChunk = (delta: object, stop?: string): object => ({ choices: [{ index: 0, delta, finish_reason: stop }] });

const chat: Format = {
  whole(script) {
    const calls = script.calls?.map(({ id, args }) => ({
      id,
      type: 'function',
      function: { name: 'find', arguments: args },
    }));
    const message = { role: 'assistant', content: script.text ?? null, tool_calls: calls };
    return { choices: [{ index: 0, message, finish_reason: chatStop(script) }], usage: CHAT_USAGE };
  },
  events: (script) => [
    ...halves(script.text ?? '').map((content) => chatChunk({ content })),
    ...(script.calls ?? []).flatMap(({ id, args }, index) => [
      chatChunk({ tool_calls: [{ index, id, type: 'function', function: { name: 'find', arguments: '' } }] }),
      ...halves(args).map((half) => chatChunk({ tool_calls: [{ index, function: { arguments: half } }] })),
    ]),
    { ...chatChunk({}, chatStop(script)), usage: CHAT_USAGE },
  ],
  frame: serverSent,
};

function responseItems({ text, calls = [] }: Script): { id: string; type: string; arguments?: string }[] {
  const content = [{ type: 'output_text', text, annotations: [] }];
  const messages = text ? [{ type: 'message', id: 'msg_1', role: 'assistant', content }] : [];
  const call = { type: 'function_call', name: 'find', status: 'completed' };
  return [...messages, ...calls.map(({ id, args }, at) => ({ ...call, id: `fc_${at}`, call_id: id, arguments: args }))];
}

const responses: Format = {
  whole: (script) => ({
    output: responseItems(script),
    incomplete_details: script.cut ? { reason: 'max_output_tokens' } : null,
    usage: { input_tokens: 140, output_tokens: 30, input_tokens_details: { cached_tokens: 40 } },
  }),
  events: (script) => [
    ...responseItems(script).flatMap((item, at) => {
      const type = item.type === 'message' ? 'response.output_text.delta' : 'response.function_call_arguments.delta';
      return [
        { type: 'response.output_item.added', output_index: at, item: { ...item, arguments: '' } },
        ...halves(item.arguments ?? script.text ?? '').map((delta) => ({
          type,
          item_id: item.id,
          output_index: at,
          delta,
        })),
        { type: 'response.output_item.done', output_index: at, item },
      ];
    }),
    { type: script.cut ? 'response.incomplete' : 'response.completed', response: responses.whole(script) },
  ],
  frame: serverSent,
};

const CLAUDE_USAGE = { input_tokens: 100, cache_read_input_tokens: 40, output_tokens: 30 };
const claudeStop = ({ cut, calls }: Script): string => (cut ? 'max_tokens' : calls ? 'tool_use' : 'end_turn');

export const claudeBlock = (index: number, block: object, deltas: object[]): object[] => [
  { type: 'content_block_start', index, content_block: block },
  ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
  { type: 'content_block_stop', index },
];

const anthropic: Format = {
  whole: ({ text, calls, cut }) => ({
    type: 'message',
    content: [
      ...(text ? [{ type: 'text', text }] : []),
      ...(calls ?? []).map(({ id, name = 'find', args }) => ({ type: 'tool_use', id, name, input: raw(args) })),
    ],
    stop_reason: claudeStop({ calls, cut }),
    usage: CLAUDE_USAGE,
  }),
  events: (script) => [
    { type: 'message_start', message: { id: 'msg_1', usage: { ...CLAUDE_USAGE, output_tokens: 1 } } },
    ...claudeBlock(
      0,
      { type: 'text', text: '' },
      halves(script.text ?? '').map((text) => ({ type: 'text_delta', text })),
    ),
    ...(script.calls ?? []).flatMap(({ id, name = 'find', args }, at) => {
      const deltas = halves(args).map((half) => ({ type: 'input_json_delta', partial_json: half }));
      return claudeBlock(at + 1, { type: 'tool_use', id, name, input: {} }, deltas);
    }),
    { type: 'message_delta', delta: { stop_reason: claudeStop(script) }, usage: { output_tokens: 30 } },
    { type: 'message_stop' },
  ],
  frame: serverSent,
};

export const geminiChunk = (parts: object[], finishReason?: string): object => ({
  candidates: [{ content: { role: 'model', parts }, finishReason }],
  usageMetadata: { promptTokenCount: 140, cachedContentTokenCount: 40, candidatesTokenCount: 30 },
});

const geminiCalls = ({ calls = [] }: Script): object[] =>
  calls.map(({ id, args }) => ({ functionCall: { id, name: 'find', args: raw(args) } }));

const gemini: Format = {
  whole: (script) =>
    geminiChunk([{ text: script.text ?? '' }, ...geminiCalls(script)], script.cut ? 'MAX_TOKENS' : 'STOP'),
  events: (script) => [
    ...halves(script.text ?? '').map((text) => geminiChunk([{ text }])),
    geminiChunk(geminiCalls(script), script.cut ? 'MAX_TOKENS' : 'STOP'),
  ],
  frame: serverSent,
};

const uint32 = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
const withChecksum = (...pieces: Buffer[]): Buffer => Buffer.concat([...pieces, uint32(crc32(Buffer.concat(pieces)))]);

const awsHeader = (name: string, value: string): Buffer =>
  Buffer.concat([Buffer.of(name.length), Buffer.from(name), Buffer.of(7, 0, value.length), Buffer.from(value)]);

function awsFrame(event: object): Buffer {
  const [type = '', fields] = Object.entries(event)[0] ?? [];
  const kind = type.endsWith('Exception') ? 'exception' : 'event';
  const headers = Buffer.concat([awsHeader(':message-type', kind), awsHeader(`:${kind}-type`, type)]);
  const payload = Buffer.from(serialise(fields));
  const prelude = withChecksum(uint32(16 + headers.length + payload.length), uint32(headers.length));
  return withChecksum(prelude, headers, payload);
}

export const bedrockBlock = (contentBlockIndex: number, deltas: object[], start?: object): object[] => [
  ...(start ? [{ contentBlockStart: { contentBlockIndex, start } }] : []),
  ...deltas.map((delta) => ({ contentBlockDelta: { contentBlockIndex, delta } })),
  { contentBlockStop: { contentBlockIndex } },
];

const BEDROCK_USAGE = { inputTokens: 100, cacheReadInputTokens: 40, outputTokens: 30, totalTokens: 170 };

const bedrock: Format = {
  whole(script) {
    const calls = (script.calls ?? []).map(({ id, args }) => ({
      toolUse: { toolUseId: id, name: 'find', input: raw(args) },
    }));
    const message = { role: 'assistant', content: [{ text: script.text ?? '' }, ...calls] };
    return { output: { message }, stopReason: claudeStop(script), usage: BEDROCK_USAGE };
  },
  events: (script) => [
    { metadata: { usage: BEDROCK_USAGE } },
    ...bedrockBlock(
      0,
      halves(script.text ?? '').map((text) => ({ text })),
    ),
    ...(script.calls ?? []).flatMap(({ id = '', args }, at) => {
      const deltas = halves(args).map((input) => ({ toolUse: { input } }));
      return bedrockBlock(at + 1, deltas, { toolUse: { toolUseId: id, name: 'find' } });
    }),
    { messageStop: { stopReason: claudeStop(script) } },
  ],
  frame: awsFrame,
};

/** Every API that Keelson speaks, with a model of it and the form of its answers. */
export const APIS = {
  compatible: { format: chat, model: { provider: 'openai-compatible', model: 'llama3.3' } },
  chat: { format: chat, model: { provider: 'openai', api: 'chat', model: 'gpt-4o' } },
  responses: { format: responses, model: { provider: 'openai', model: 'gpt-4o' } },
  azureChat: { format: chat, model: { provider: 'azure', api: 'chat', model: 'gpt-4o' } },
  azureResponses: { format: responses, model: { provider: 'azure', model: 'gpt-4o' } },
  anthropic: { format: anthropic, model: { provider: 'anthropic', model: 'claude-sonnet-4-5' } },
  gemini: { format: gemini, model: { provider: 'google', model: 'gemini-3-pro-preview' } },
  bedrock: {
    format: bedrock,
    model: { provider: 'bedrock', model: 'us.anthropic.claude-sonnet-4-5-20250929-v1:0', aws: { region: 'us-east-1' } },
  },
};
export type Api = keyof typeof APIS;

export const API_NAMES = Object.keys(APIS) as Api[];

interface Served {
  model: Record<string, unknown>;
  reply: Reply;
}

export const framed = (api: Api, events: object[]): Buffer =>
  Buffer.concat(events.map((event) => APIS[api].format.frame(event)));

export function streaming(api: Api, events: object[], fields: object = {}): Served {
  return { model: { ...APIS[api].model, stream: true, ...fields }, reply: replyWith(framed(api, events)) };
}

export function answering(api: Api, body: object, fields: object = {}): Served {
  return { model: { ...APIS[api].model, stream: false, ...fields }, reply: replyWith(serialise(body)) };
}

export function scripted(
  api: Api,
  script: Script,
  fields: { stream?: boolean; [field: string]: unknown } = {},
): Served {
  const { format } = APIS[api];
  return fields.stream ? streaming(api, format.events(script), fields) : answering(api, format.whole(script), fields);
}
