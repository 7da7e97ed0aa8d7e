import { once } from 'node:events';
import { createServer } from 'node:http';
import { CAPS, modelResource } from '@keelson/contracts';
import { Egress } from '@keelson/egress';
import { describe, expect, it } from 'vitest';
import { ModelClient } from './client.ts';
import { answering, API_NAMES, APIS, framed, geminiChunk, scripted, streaming } from './testing/formats.ts';
import { KEY, QUESTION, replyWith, useLoopback } from './testing/loopback.ts';

const attempt = useLoopback();
const openai = (code, message = 'No') => ({ error: { code, message } });
const claude = (type, message = 'No', details = undefined) => ({ type: 'error', error: { type, message, details } });
const quota = (quotaId) => ({
  error: { code: 429, message: 'Quota exceeded', details: [{ violations: [{ quotaId }] }, { retryDelay: '2.5s' }] },
});
const opening = (api) =>
  APIS[api].format.events({ text: 'Half an answer' }).slice(0, { gemini: 1, anthropic: 3 }[api] ?? 2);

describe('an HTTP error', () => {
  it.each([
    ['chat', 429, openai('rate_limit_exceeded', 'Too many tokens. Add billing details'), 'rate_limited', true],
    ['chat', 429, openai('insufficient_quota'), 'no_credit', false],
    ['chat', 408, openai(null), 'timeout', true],
    ['chat', 409, openai(null), 'rejected', true],
    ['chat', 503, openai(null), 'overloaded', true],
    ['responses', 401, openai('invalid_api_key'), 'unauthorized', false],
    ['responses', 400, openai('context_length_exceeded'), 'context_too_long', false],
    ['azureChat', 404, openai('DeploymentNotFound'), 'rejected', false],
    [
      'compatible',
      400,
      { object: 'error', message: "This model's maximum context length is 8" },
      'context_too_long',
      false,
    ],
    ['compatible', 402, { error: 'Pay up' }, 'no_credit', false],
    ['compatible', 502, '<html>Bad gateway</html>', 'overloaded', true],
    ['anthropic', 529, claude('overloaded_error'), 'overloaded', true],
    ['anthropic', 409, claude('conflict'), 'rejected', false],
    ['anthropic', 429, claude('rate_limit_error'), 'rate_limited', true],
    [
      'anthropic',
      429,
      claude('rate_limit_error', 'No', { error_code: 'enforced_spend_limit_reached' }),
      'no_credit',
      false,
    ],
    ['anthropic', 400, claude('invalid_request_error', 'Your credit balance is too low'), 'no_credit', false],
    ['anthropic', 400, claude('invalid_request_error', 'prompt is too long: 9 > 8'), 'context_too_long', false],
    ['gemini', 429, quota('RequestsPerMinute'), 'rate_limited', true],
    ['gemini', 429, quota('RequestsPerDay'), 'no_credit', false],
    ['gemini', 400, openai(400, 'API key not valid'), 'unauthorized', false],
    ['gemini', 400, openai(400, 'The input token count (9) exceeds the maximum'), 'context_too_long', false],
    ['bedrock', 429, { message: 'Too many tokens, please wait' }, 'rate_limited', true],
    ['bedrock', 400, { message: 'Input is too long for requested model.' }, 'context_too_long', false],
    ['bedrock', 403, { message: 'Expired' }, 'unauthorized', false],
  ])('%s %i %j', async (api, status, body, code, retryable) => {
    for (const stream of [false, true]) {
      const reply = replyWith(typeof body === 'string' ? body : JSON.stringify(body), status);
      const { result, received } = await attempt({ model: { ...APIS[api].model, stream }, reply });
      expect(result).toMatchObject({ ok: false, code, retryable, billable: false });
      expect(received).toHaveLength(1);
    }
  });

  it.each([
    ['chat', { 'retry-after-ms': '250', 'retry-after': '1' }, {}, 250],
    ['anthropic', { 'retry-after': '7' }, {}, 7000],
    ['chat', { 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }, {}, 0],
    ['gemini', {}, quota('RequestsPerMinute'), 2500],
  ])('%s gives the pause in %j %j', async (api, headers, body, retryAfterMs) => {
    const { result } = await attempt({ model: APIS[api].model, reply: replyWith(JSON.stringify(body), 429, headers) });
    expect(result).toMatchObject({ retryAfterMs });
  });

  it('is short and free of secrets, wherever it is cut', async () => {
    const reply = replyWith(JSON.stringify(openai(null, `Wrong key: ${`${KEY} `.repeat(500)}`)), 401);
    const { result } = await attempt({ model: APIS.chat.model, reply });
    expect(result.message).toMatch(/^HTTP 401: Wrong key: (\[redacted\] ?){1,60}$/);
  });
});

describe('an error in mid-stream', () => {
  const failed = (code) => ({ type: 'response.failed', response: openai(code) });
  it.each([
    ['compatible', openai(503), 'overloaded', true],
    ['chat', openai('insufficient_quota'), 'no_credit', false],
    ['responses', { type: 'error', code: 'rate_limit_exceeded', message: 'No' }, 'rate_limited', true],
    ['responses', failed('insufficient_quota'), 'no_credit', false],
    ['azureResponses', failed('server_error'), 'overloaded', true],
    ['anthropic', claude('overloaded_error'), 'overloaded', true],
    ['gemini', quota('RequestsPerMinute'), 'rate_limited', true],
    ['bedrock', { throttlingException: { message: 'No' } }, 'rate_limited', true],
    ['bedrock', { validationException: { message: 'No' } }, 'rejected', false],
  ])('%s %j', async (api, error, code, retryable) => {
    const { result } = await attempt(streaming(api, [...opening(api), error]));
    expect(result).toMatchObject({ ok: false, code, retryable, billable: true });
  });
});

describe.each(API_NAMES)('%s', (api) => {
  const { model } = APIS[api];

  it('keeps nothing of a stream that ends early', async () => {
    const { result } = await attempt(streaming(api, opening(api)));
    expect(result).toMatchObject({ ok: false, code: 'bad_response', retryable: true, billable: true });
  });

  it('keeps nothing of a stream that breaks', async () => {
    const reply = (response) => response.write(framed(api, opening(api)), () => response.destroy());
    expect((await attempt({ model, reply })).result).toMatchObject({
      code: 'network',
      retryable: true,
      billable: true,
    });
  });

  it('closes the connection when it is aborted', async () => {
    const stop = new AbortController();
    let closed: Promise<unknown> | undefined;
    const reply = (response) => {
      closed = once(response, 'close');
      response.write(framed(api, opening(api)));
    };
    const { result } = await attempt({ model, reply, signal: stop.signal, onText: () => stop.abort() });
    expect(result).toMatchObject({ code: 'aborted', retryable: false, billable: true });
    await closed;
  });

  it.each(['', '<html>', '{}', 'null', '{"choices":[]}'])('fails on the body %j', async (body) => {
    for (const stream of [false, true]) {
      const { result } = await attempt({ model: { ...model, stream }, reply: replyWith(body) });
      expect(result).toMatchObject({ ok: false, code: 'bad_response', billable: true });
    }
  });
});

describe.each([false, true])('stream: %s', (stream) => {
  const model = { ...APIS.compatible.model, stream };

  it('times out on a server that stalls', async () => {
    const { result } = await attempt({ model, reply: (response) => response.write(':'), timeoutMs: 100 });
    expect(result).toMatchObject({ code: 'timeout', retryable: true });
  });

  it('stops reading at the cap', async () => {
    const reply = replyWith(Buffer.alloc(CAPS.modelResponseBytes + 1, `:${'x'.repeat(9999)}\n`));
    const { result } = await attempt({ model, reply });
    expect(result).toMatchObject({
      code: 'bad_response',
      message: expect.stringContaining('larger'),
      retryable: false,
    });
  });

  it('sees an error that comes with status 200', async () => {
    const { result } = await attempt({ model, reply: replyWith(JSON.stringify(openai(429))) });
    expect(result).toMatchObject({ code: 'rate_limited', retryable: true });
  });

  it('may be billed when the connection drops before the answer', async () => {
    const { result } = await attempt({ model, reply: (response) => response.destroy() });
    expect(result).toMatchObject({ code: 'network', retryable: true, billable: true });
  });

  it('does not let the SDK make a second request', async () => {
    const body = { candidates: [{ content: { parts: [] }, finishReason: 'CONTINUATION', continuationToken: 't' }] };
    const { result, received } = await attempt(stream ? streaming('gemini', [body]) : answering('gemini', body));
    expect(result).toMatchObject({ code: 'bad_response', billable: true });
    expect(received).toHaveLength(1);
  });
});

it('says what to set for a server that cannot stream', async () => {
  const { result } = await attempt({ ...scripted('compatible', { text: 'Hi' }), model: APIS.compatible.model });
  expect(result.message).toContain('stream: false');
});

it('fails on a call that Gemini itself found malformed', async () => {
  const { result } = await attempt(answering('gemini', geminiChunk([], 'MALFORMED_FUNCTION_CALL')));
  expect(result).toMatchObject({ code: 'bad_response', retryable: true, billable: true });
});

describe('nothing is billed when nothing was sent', () => {
  it.each([
    ['aborted', { signal: AbortSignal.abort() }, {}],
    ['unauthorized', { secrets: {} }, {}],
    ['rejected', { secrets: { KEY: 'two\nlines of a key' } }, {}],
    ['rejected', {}, { providerOptions: { maxCompletionTokens: 99 } }],
    ['rejected', {}, { providerOptions: { parallelToolCalls: 'perhaps' } }],
  ])('%s: %j %j', async (code, scene, fields) => {
    const { result, received } = await attempt({ ...scripted('chat', { text: 'Hi' }, fields), ...scene });
    expect(result).toMatchObject({ code, retryable: false, billable: false });
    expect(result.message).not.toContain('lines of');
    expect(received).toEqual([]);
  });

  it.each([
    [[], 'rejected', false],
    [['127.0.0.1'], 'network', true],
  ])('to a server that has closed, with %j allowed', async (allow, code, retryable) => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const baseUrl = `http://127.0.0.1:${server.address().port}`;
    await once(server.close(), 'close');
    const result = await new ModelClient(new Egress({ allow })).call({
      model: modelResource.parse({ kind: 'Model', name: 'main', baseUrl, ...APIS.compatible.model }),
      request: { system: '', messages: [QUESTION], tools: [], outputSchema: undefined, maxOutputTokens: 9 },
      secrets: new Map(),
      signal: new AbortController().signal,
      timeoutMs: 20_000,
      onText: () => {},
    });
    expect(result).toMatchObject({ code, retryable, billable: false });
  });
});
