import { describe, expect, it, vi } from 'vitest';
import { API_NAMES, scripted } from './testing/formats.ts';
import { answered, followUp, TOOLS, useLoopback } from './testing/loopback.ts';

const attempt = useLoopback();

async function textSent(api, request = {}, fields = {}) {
  const { result, sent } = await attempt({ ...scripted(api, { text: 'Hi' }, fields), request });
  answered(result);
  return sent.text;
}
const bodySent = async (...scene) => JSON.parse(await textSent(...scene));
const afterCall = (args) => ({
  tools: TOOLS,
  messages: followUp({ parts: [{ type: 'call', wireId: 'a', name: 'find', arguments: args }] }),
});
const outputSchema = { type: 'object', properties: { verdict: { type: 'string' } } };

describe.each(API_NAMES)('%s', (api) => {
  it('sends the cap, the directives and the sampling', async () => {
    const text = await textSent(api, {}, { temperature: 0.25 });
    expect(text).toMatch(/"max(_tokens|_output_tokens|OutputTokens|Tokens)":2000\b/);
    expect(text).toContain('Be brief.');
    expect(text).toContain('"temperature":0.25');
    expect(await textSent(api, {}, { topP: 0.5 })).toMatch(/"top(_p|P)":0.5/);
  });

  it.each(['{"n": 1', '', 'null', '[1]', '"text"', `{"n":${'['.repeat(9999)}${']'.repeat(9999)}}`])(
    'replays arguments that are no usable object as an empty one (%#)',
    async (args) => expect(await textSent(api, afterCall(args))).toMatch(/"(arguments":"{}"|(input|args)":{})/),
  );

  it('sends no lone surrogate', async () => {
    const { messages } = afterCall('{"k\\ud83d":"\\udc00"}');
    const text = await textSent(api, {
      system: 'Half \ud83d, whole 🚚',
      tools: [{ name: 'find', description: '\udc00', schema: { properties: { '\ud83d': {} } } }],
      messages: [...messages, { role: 'user', parts: [{ type: 'text', text: '\ud83d' }] }],
    });
    expect(text).not.toMatch(/\\ud/i);
    expect(text).toContain('Half \uFFFD, whole 🚚');
  });

  it('leaves alone text that spells out an escape', async () => {
    expect(await textSent(api, { system: String.raw`Write \ud83d` })).toContain(String.raw`Write \\ud83d`);
  });

  it('sends images and PDFs', async () => {
    const parts = [
      { type: 'file', mediaType: 'image/png', data: 'aW1hZ2U=' },
      { type: 'file', mediaType: 'application/pdf', data: 'cGFwZXI=', filename: 'q1.final.pdf' },
    ];
    expect(await textSent(api, { messages: [{ role: 'user', parts }] })).toMatch(/aW1hZ2U=.*cGFwZXI=/);
  });

  it.each([[[]], [TOOLS]])('sends the output schema, and is not strict (%#)', async (tools) => {
    const text = await textSent(api, { outputSchema, tools });
    expect(text).toContain('verdict');
    expect(text.includes('Finds an order.')).toBe(tools.length > 0);
    expect(text).not.toContain('"strict":true');
  });

  it('asks in words for an answer that is no object', async () => {
    expect(await textSent(api, { outputSchema: { enum: [1, 2] } })).toContain(String.raw`Schema:\n{\"enum\":[1,2]}`);
  });

  it('prints no warnings', async () => {
    const spies = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'info'), vi.spyOn(process, 'emitWarning')];
    await textSent(api, afterCall('{}'), { temperature: 2, topP: 1, stream: true });
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
    vi.restoreAllMocks();
  });
});

it.each(['compatible', 'chat', 'azureChat'])('%s asks for usage on a stream', async (api) => {
  expect(await bodySent(api, {}, { stream: true })).toMatchObject({
    stream: true,
    stream_options: { include_usage: true },
  });
});

it.each([
  ['compatible', { top_k: 5, reasoningEffort: 'low' }, { top_k: 5, reasoning_effort: 'low' }],
  ['chat', { parallelToolCalls: false }, { parallel_tool_calls: false }],
  ['chat', { strictJsonSchema: true }, { tools: [{ function: { strict: true } }] }],
  ['responses', {}, { store: false, tools: [{ strict: false }] }],
  ['azureChat', { forceReasoning: true }, { max_completion_tokens: 2000 }],
  ['azureResponses', { forceReasoning: true }, { store: false, include: ['reasoning.encrypted_content'] }],
  ['anthropic', { effort: 'low' }, { output_config: { effort: 'low' } }],
  [
    'gemini',
    { thinkingConfig: { thinkingLevel: 'low' } },
    { generationConfig: { thinkingConfig: { thinkingLevel: 'low' } } },
  ],
  ['bedrock', { guardrailConfig: { guardrailIdentifier: 'g' } }, { guardrailConfig: { guardrailIdentifier: 'g' } }],
])('%s passes on %j', async (api, providerOptions, expected) => {
  expect(await bodySent(api, { tools: TOOLS }, { providerOptions })).toMatchObject(expected);
});

it.each([
  [4000, 3000],
  [3000, 1500],
  [1100, 1024],
  [1024, undefined],
])('keeps thinking inside a cap of %i', async (maxOutputTokens, budget) => {
  const thinking = { type: 'enabled', budgetTokens: 3000 };
  const claude = await bodySent('anthropic', { maxOutputTokens }, { providerOptions: { thinking } });
  expect([claude.max_tokens, claude.thinking?.budget_tokens]).toEqual([maxOutputTokens, budget]);
  const bedrock = await bodySent('bedrock', { maxOutputTokens }, { providerOptions: { reasoningConfig: thinking } });
  expect(bedrock.inferenceConfig.maxTokens).toBe(maxOutputTokens);
  expect(bedrock.additionalModelRequestFields.thinking?.budget_tokens).toBe(budget);
});

describe('structured output', () => {
  const format = { type: 'json_schema' };
  it.each([
    ['compatible', [], { response_format: { json_schema: { schema: outputSchema } } }],
    ['chat', TOOLS, { response_format: { json_schema: { schema: outputSchema } } }],
    ['responses', TOOLS, { text: { format } }],
    ['anthropic', TOOLS, { output_config: { format } }],
    ['gemini', TOOLS, { generationConfig: { responseMimeType: 'application/json', responseJsonSchema: outputSchema } }],
    ['bedrock', TOOLS, { additionalModelRequestFields: { output_config: { format } } }],
  ])('is enforced by %s', async (api, tools, expected) => {
    expect(await bodySent(api, { outputSchema, tools })).toMatchObject(expected);
  });

  it.each([
    ['compatible', 'llama3.3'],
    ['gemini', 'gemini-2.5-flash'],
    ['bedrock', 'meta.llama3-3-70b-instruct-v1:0'],
  ])('leaves %s %s free to call tools', async (api, model) => {
    const text = await textSent(api, { outputSchema, tools: TOOLS }, { model });
    expect(text).toContain('must satisfy this JSON Schema');
    expect(text).not.toMatch(/response_format|responseMimeType|"any"/);
  });

  it.each([false, true])("turns an older Claude's answer tool into text (stream: %s)", async (stream) => {
    const args = '{"verdict":9223372036854775807}';
    const scene = scripted(
      'anthropic',
      { calls: [{ id: 'a', name: 'json', args }] },
      { stream, model: 'claude-sonnet-4-0' },
    );
    const { result } = await attempt({ ...scene, request: { outputSchema, tools: TOOLS } });
    expect(result).toMatchObject({ stop: 'end', parts: [{ type: 'text', text: args }] });
  });
});

it.each([
  ['anthropic', {}, 3],
  ['anthropic', { promptCache: false }, 0],
  ['anthropic', { providerOptions: { cacheControl: { type: 'ephemeral', ttl: '1h' } } }, 1],
  ['bedrock', {}, 3],
  ['bedrock', { promptCache: false }, 0],
  ['bedrock', { model: 'meta.llama3-3-70b-instruct-v1:0' }, 0],
])('%s with %j sets %i cache markers, however long the run', async (api, fields, markers) => {
  const { tools, messages } = afterCall('{}');
  const text = await textSent(api, { tools, messages: [...messages, ...messages, ...messages] }, fields);
  expect(text.match(/cache_control|cachePoint/g) ?? []).toHaveLength(markers);
});
