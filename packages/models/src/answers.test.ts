import { describe, expect, it } from 'vitest';
import { answering, API_NAMES, APIS, geminiChunk, scripted, streaming } from './testing/formats.ts';
import { answered, followUp, KEY, TOOLS, useLoopback } from './testing/loopback.ts';

const attempt = useLoopback();
const USAGE = { input: 100, cacheRead: 40, output: 30 };
const call = (wireId, args) => ({ type: 'call', wireId, name: 'find', arguments: args });
const MODES = API_NAMES.flatMap((api) => [false, true].map((stream) => ({ api, stream })));

describe.each(MODES)('$api, stream: $stream', ({ api, stream }) => {
  const ask = (script) => attempt(scripted(api, script, { stream }));

  it('gives text and usage, and nothing more', async () => {
    const { result, deltas, received } = await ask({ text: 'On its way 🚚\u0000' });
    const parts = [{ type: 'text', text: 'On its way 🚚\u0000' }];
    expect(result).toStrictEqual({ ok: true, parts, stop: 'end', usage: USAGE });
    expect(deltas.join('')).toBe(stream ? parts[0].text : '');
    expect(received).toHaveLength(1);
  });

  it('gives calls in order, after their text', async () => {
    const calls = [
      { id: 'a', args: '{"n":1}' },
      { id: 'b', args: '{"n":2}' },
    ];
    const { result } = await ask({ text: 'Looking', calls });
    const parts = [{ type: 'text', text: 'Looking' }, call('a', '{"n":1}'), call('b', '{"n":2}')];
    expect(result).toStrictEqual({ ok: true, parts, stop: 'calls', usage: USAGE });
  });

  it('keeps calls apart whose ids repeat', async () => {
    const written = ['{"n":1}', '{"n":1}', '{"n":2}'];
    const { result } = await ask({ calls: written.map((args) => ({ id: 'same', args })) });
    expect(answered(result).parts.map((part) => part.arguments)).toEqual(written);
  });

  it('makes up no id for a call without one', async () => {
    const { result } = await ask({ calls: [{ args: '{"n":1}' }, { args: '{"n":2}' }] });
    expect(answered(result).parts).toEqual([call('', '{"n":1}'), call('', '{"n":2}')]);
  });

  it.each([
    '{"id":9223372036854775807,"list":[-1234567890123456789],"text":"1234567890123456789"}',
    '{"__proto__":{"admin":true},"constructor":{"prototype":1}}',
    '{"quoted":"\\"__proto__\\": 1234567890123456789 \\\\"}',
  ])('keeps %s, in the answer and in the next request', async (args) => {
    const { result } = await ask({ calls: [{ id: 'a', args }] });
    expect(answered(result).parts).toEqual([call('a', args)]);
    const { sent } = await attempt({
      ...scripted(api, { text: 'Ok' }, { stream }),
      request: { messages: followUp(result), tools: TOOLS },
    });
    expect([args, JSON.stringify(args)].some((form) => sent.text.includes(form))).toBe(true);
    expect({}.admin).toBeUndefined();
  });

  it('reports the token limit', async () => {
    expect((await ask({ text: 'It is', cut: true })).result).toMatchObject({ stop: 'length' });
  });

  const writesText = api !== 'gemini' && (stream || !['anthropic', 'bedrock'].includes(api));
  if (writesText) {
    it.each(['{"n": 12', ''])('passes on arguments cut off as %j', async (args) => {
      const { result } = await ask({ calls: [{ id: 'a', args }], cut: true });
      expect(result).toMatchObject({ stop: 'length', parts: [call('a', args)] });
    });

    it.each(['{"n": 12', '{ "n": 1,  "n": 2 }', 'null'])(
      'does not repair %j when the stop looks normal',
      async (args) => {
        expect(answered((await ask({ calls: [{ id: 'a', args }] })).result).parts).toEqual([call('a', args)]);
      },
    );
  }

  it('redacts a key that is echoed, also across deltas', async () => {
    const { result, deltas } = await ask({ text: `Key ${KEY} sk-`, calls: [{ id: 'a', args: `{"k":"${KEY}"}` }] });
    expect(answered(result).parts).toEqual([
      { type: 'text', text: 'Key [redacted] sk-' },
      call('a', '{"k":"[redacted]"}'),
    ]);
    expect(deltas.join('')).toBe(stream ? 'Key [redacted] sk-' : '');
  });
});

const chatBody = (message, rest = {}, finish_reason = 'stop') => ({
  choices: [{ index: 0, message, finish_reason }],
  ...rest,
});

it('leaves a placeholder key in an answer', async () => {
  const { result } = await attempt({ ...scripted('compatible', { text: 'Run ollama' }), secrets: { KEY: 'ollama' } });
  expect(answered(result).parts).toEqual([{ type: 'text', text: 'Run ollama' }]);
});

it('takes arguments that a server gives as an object', async () => {
  const tool_calls = [{ id: 'a', function: { name: 'find', arguments: { n: 1 } } }];
  const { result } = await attempt(answering('compatible', chatBody({ tool_calls })));
  expect(result).toMatchObject({ stop: 'calls', parts: [call('a', '{"n":1}')] });
});

it('does not take an argument named error for an error', async () => {
  const { result } = await attempt(scripted('anthropic', { calls: [{ id: 'a', args: '{"error":{"type":"error"}}' }] }));
  expect(result).toMatchObject({ stop: 'calls' });
});

it.each(['anthropic', 'bedrock'])('%s: keeps a call whose block never ended', async (api) => {
  const events = APIS[api].format.events({ calls: [{ id: 'a', args: '{"n": 12' }], cut: true });
  const unended = events.filter((event) => event.type !== 'content_block_stop' && !event.contentBlockStop);
  expect((await attempt(streaming(api, unended))).result).toMatchObject({
    stop: 'length',
    parts: [call('a', '{"n": 12')],
  });
});

it("keeps Gemini's unfinished partial arguments, with their digits", async () => {
  const piece = { jsonPath: '$.id', numberValue: 1234567890123456800 };
  const events = [
    geminiChunk([{ functionCall: { name: 'find', willContinue: true } }]),
    geminiChunk([{ functionCall: { partialArgs: [piece], willContinue: true } }], 'MAX_TOKENS'),
  ];
  const { result } = await attempt(streaming('gemini', events));
  expect(result).toMatchObject({ stop: 'length', parts: [call('', '{"id":1234567890123456800')] });
});

it('does not propose what the provider ran itself', async () => {
  const content = [
    { type: 'server_tool_use', id: 's', name: 'web_search', input: { query: 'q' } },
    { type: 'text', text: 'Hi' },
  ];
  const { result } = await attempt(answering('anthropic', { ...APIS.anthropic.format.whole({}), content }));
  expect(result).toMatchObject({ stop: 'end', parts: [{ type: 'text', text: 'Hi' }] });
});

describe('usage', () => {
  it.each([
    [undefined, undefined],
    [{}, undefined],
    [
      {
        prompt_tokens: 100,
        completion_tokens: 20,
        prompt_tokens_details: { cached_tokens: 30, cache_write_tokens: 50 },
        completion_tokens_details: { reasoning_tokens: 5 },
      },
      { input: 20, cacheRead: 30, cacheWrite: 50, output: 20, reasoning: 5 },
    ],
    [
      {
        prompt_tokens: 10,
        completion_tokens: 2,
        total_tokens: 52,
        completion_tokens_details: { reasoning_tokens: 40 },
      },
      { input: 10, output: 42, reasoning: 40 },
    ],
    [
      { prompt_tokens: -5, completion_tokens: 1.5 },
      { input: 0, output: 2 },
    ],
  ])('%j', async (usage, expected) => {
    const { result } = await attempt(answering('compatible', chatBody({ content: 'Hi' }, { usage })));
    expect(answered(result).usage).toStrictEqual(expected);
  });

  it("adds Gemini's thoughts to its output", async () => {
    const usageMetadata = { promptTokenCount: 9, candidatesTokenCount: 2, thoughtsTokenCount: 40 };
    const { result } = await attempt(answering('gemini', { ...geminiChunk([{ text: 'Hi' }], 'STOP'), usageMetadata }));
    expect(answered(result).usage).toStrictEqual({ input: 9, output: 42, reasoning: 40 });
  });
});

describe('refusals', () => {
  const refusalItem = { type: 'message', id: 'm', role: 'assistant', content: [{ type: 'refusal', refusal: 'No' }] };
  const refused = { stop_reason: 'refusal', stop_details: { type: 'refusal', explanation: 'No' } };
  it.each([
    ['compatible', chatBody({ refusal: 'No' }), 'No'],
    ['chat', chatBody({ refusal: 'No' }), 'No'],
    ['azureChat', chatBody({ refusal: 'No' }), 'No'],
    ['azureChat', chatBody({}, {}, 'content_filter'), 'content_filter'],
    ['responses', { output: [refusalItem] }, 'No'],
    ['azureResponses', { output: [refusalItem] }, 'No'],
    ['anthropic', { ...APIS.anthropic.format.whole({}), ...refused }, 'No'],
    ['gemini', geminiChunk([], 'SAFETY'), 'SAFETY'],
    ['gemini', { promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } }, 'PROHIBITED_CONTENT'],
    ['bedrock', { ...APIS.bedrock.format.whole({ text: 'No' }), stopReason: 'guardrail_intervened' }, 'No'],
    ['bedrock', { ...APIS.bedrock.format.whole({ text: 'No' }), stopReason: 'refusal' }, 'No'],
  ])('%s %j', async (api, body, text) => {
    const { result } = await attempt(answering(api, body));
    expect(result).toMatchObject({ stop: 'refusal', parts: [{ type: 'text', text: expect.stringContaining(text) }] });
  });
});
