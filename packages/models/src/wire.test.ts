import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { optional, sharedData } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { APIS, scripted } from './testing/formats.ts';
import { answered, followUp, replyWith, TOOLS, useLoopback } from './testing/loopback.ts';

const folder = sharedData('wire');
const attempt = useLoopback();
const read = (file) => readFileSync(join(folder, file), 'utf8');
const recordings = folder ? JSON.parse(read('index.json')).files : [];

const APIS_OF = {
  'openai-chat': ['chat', 'azureChat', 'compatible'],
  'openai-responses': ['responses', 'azureResponses'],
  anthropic: ['anthropic'],
  gemini: ['gemini'],
};

/** `kinds` has a letter for each part: reasoning, text or call. */
const answer = (kinds, stop, input, output, more = {}) => ({ kinds, stop, usage: { input, output, ...more } });
const failure = (code, more = {}) => ({ ok: false, code, retryable: false, billable: false, ...more });

const EXPECTED = {
  'openai-chat/text.json': [answer('t', 'end', 16, 363)],
  'openai-chat/parallel-tools.json': [answer('cc', 'calls', 71, 46)],
  'openai-chat/parallel-tools-stream.sse': [answer('cc', 'calls', 149, 60)],
  'openai-chat/refusal-stream.sse': [answer('t', 'refusal', 79, 11)],
  'openai-chat/length-stream.sse': [answer('t', 'length', 79, 1)],
  'openai-chat/cache-write.json': [answer('t', 'end', 8, 4, { cacheWrite: 4012 })],
  'openai-chat/cache-read.json': [answer('t', 'end', 8, 4, { cacheRead: 4012 })],
  'openai-chat/azure-reasoning-stream.jsonl': [answer('t', 'end', 15, 78, { reasoning: 64 })],
  'openai-chat/error-404-model.json': [failure('rejected')],
  'openai-responses/parallel-tools.json': [answer('cc', 'calls', 0, 0)],
  'openai-responses/azure-tool-call-stream.jsonl': [answer('c', 'calls', 45, 24)],
  'openai-responses/encrypted-reasoning.json': [answer('rt', 'end', 865, 163, { reasoning: 128 })],
  'openai-responses/encrypted-reasoning-tool-loop-stream.jsonl': [
    answer('rc', 'calls', 134, 28),
    answer('c', 'calls', 221, 26),
    answer('c', 'calls', 260, 26),
    answer('t', 'end', 299, 12),
  ],
  'openai-responses/cache-write.json': [answer('t', 'end', 8, 5, { cacheWrite: 4012 })],
  'openai-responses/cache-read.json': [answer('t', 'end', 8, 5, { cacheRead: 4012 })],
  'openai-responses/error-insufficient-quota.json': [failure('no_credit')],
  'openai-responses/error-insufficient-quota-stream.jsonl': [failure('no_credit', { billable: true })],
  'openai-responses/error-400-orphan-reasoning.json': [failure('rejected')],
  'anthropic/text-stream.jsonl': [answer('t', 'end', 12, 30)],
  'anthropic/tool-no-args-stream.jsonl': [answer('tc', 'calls', 565, 48)],
  'anthropic/thinking-stream.jsonl': [answer('rt', 'end', 69, 53)],
  'anthropic/thinking-tokens.json': [answer('rt', 'end', 51, 1699, { reasoning: 139 })],
  'anthropic/thinking-tool.json': [answer('rtc', 'calls', 398, 155)],
  'anthropic/redacted-thinking.json': [answer('rt', 'end', 92, 196)],
  'anthropic/parallel-tools.json': [answer('tcccc', 'calls', 423, 202)],
  'anthropic/cache-read-write.json': [answer('t', 'end', 3, 33, { cacheRead: 1111, cacheWrite: 418 })],
  'anthropic/server-tool-cache-stream.jsonl': [answer('t', 'end', 6, 198, { cacheRead: 6289, cacheWrite: 3337 })],
  'anthropic/max-tokens-mid-tool-stream.sse': [answer('tc', 'length', 450, 124)],
  'anthropic/refusal.json': [answer('t', 'refusal', 18, 5)],
  'anthropic/error-400.json': [failure('rejected')],
  'gemini/text-stream.jsonl': [answer('t', 'end', 9, 208, { reasoning: 185 })],
  'gemini/tool-call-stream.jsonl': [answer('c', 'calls', 29, 819, { reasoning: 804 })],
  'gemini/partial-args-stream.jsonl': [answer('cc', 'calls', 26, 155, { reasoning: 132 })],
  'gemini/parallel-tools.json': [answer('ccc', 'calls', 83, 220, { reasoning: 190 })],
  'gemini/cache-read.json': [answer('t', 'end', 8, 44, { cacheRead: 3512, reasoning: 42 })],
  'gemini/max-tokens.json': [answer('t', 'length', 15, 5)],
  'gemini/max-tokens-no-parts.json': [answer('', 'length', 15, 2, { reasoning: 2 })],
  'gemini/safety-block.json': [answer('t', 'refusal', 14, 0)],
  'gemini/error-429-retry-info.json': [failure('rate_limited', { retryable: true, retryAfterMs: 34_400 })],
  'gemini/error-404-model.json': [failure('rejected')],
};

function bodiesOf({ file, format }) {
  if (format !== 'jsonl') return [read(file).trimStart()];
  const responses = read(file).split(/^(?={"type":"response\.created")/m);
  return responses.map((lines) => lines.trim().replaceAll(/^.+$/gm, (line) => `data: ${line}\n`) + '\n');
}

/** Every value under one of the keys, wherever it is in the body or its events. */
function valuesAt(body, keys) {
  const found = [];
  const texts = body.startsWith('{') ? [body] : (body.match(/(?<=^data: ){.*/gm) ?? []);
  for (const text of texts) JSON.parse(text, (key, value) => (keys.includes(key) && value && found.push(value), value));
  return found;
}

/** The calls as a plain reading of the recording gives them, without the SDK. */
function writtenArguments({ file }, body) {
  if (file.includes('partial-args'))
    return valuesAt(body, ['stringValue'])
      .map((location) => JSON.stringify({ location }))
      .join('');
  if (file.startsWith('gemini'))
    return valuesAt(body, ['args'])
      .map((args) => JSON.stringify(args))
      .join('');
  if (file.startsWith('openai-responses') && !body.startsWith('{'))
    return valuesAt(body.trim().split('\n').at(-1), ['arguments']).join('');
  if (file.startsWith('openai')) return valuesAt(body, ['arguments']).join('');
  if (body.startsWith('{'))
    return valuesAt(body, ['input'])
      .map((input) => JSON.stringify(input))
      .join('');
  return valuesAt(body, ['partial_json']).join('') || '{}';
}

async function play(api, recording, body) {
  const { file, format, model, http_status } = recording;
  const status = http_status ?? (file.includes('error') && format === 'json' ? 429 : 200);
  const fields = { ...APIS[api].model, ...(model && { model }), stream: format !== 'json' };
  return (await attempt({ model: fields, reply: replyWith(body, status) })).result;
}

async function nextRequest(api, { model }, response) {
  const request = { system: '', messages: followUp(response), tools: TOOLS };
  return (await attempt({ ...scripted(api, { text: 'Ok' }, { model, promptCache: false }), request })).sent.text;
}

/** What the recording's client wrote where ours writes something else that is as valid. */
const OPTIONAL = new Set(['is_error', 'response']);

function shapeOf(value) {
  if (Array.isArray(value)) return value.map(shapeOf);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).filter(([key]) => !OPTIONAL.has(key));
  const isResult = (key) =>
    key === 'output' || (key === 'content' && (value.role === 'tool' || value.type === 'tool_result'));
  const isMinted = (key) => key === 'id' && !value.type;
  return Object.fromEntries(
    fields.map(([key, child]) => [key, isResult(key) || isMinted(key) ? typeof child : shapeOf(child)]),
  );
}

/** From the model's turn on. One recording has an empty message there, which says nothing. */
function turnOf(request) {
  const items = request.messages ?? request.input ?? request.contents;
  return shapeOf(
    items.slice(items.findIndex(({ role }) => role === 'user') + 1).filter(({ content }) => content !== ''),
  );
}

describe.runIf(optional('recorded provider responses', folder, 'the recorded data is not here'))('recordings', () => {
  const cases = recordings.flatMap((recording) =>
    APIS_OF[recording.file.split('/')[0]].map((api) => ({ ...recording, api })),
  );

  it('each have an expectation', () => {
    expect(recordings.map(({ file }) => file).toSorted()).toEqual(Object.keys(EXPECTED).toSorted());
  });

  it.each(cases)('$file through $api', async ({ api, ...recording }) => {
    const bodies = bodiesOf(recording);
    expect(bodies).toHaveLength(EXPECTED[recording.file].length);
    for (const [at, body] of bodies.entries()) {
      const expected = EXPECTED[recording.file][at];
      const result = await play(api, recording, body);
      if (expected.ok === false) return expect(result).toEqual({ ...expected, message: expect.any(String) });

      const { parts, stop, usage } = answered(result);
      expect({ kinds: parts.map(({ type }) => type[0]).join(''), stop, usage }).toEqual(expected);
      const calls = parts.filter(({ type }) => type === 'call');
      if (calls.length > 0)
        expect(calls.map((call) => call.arguments).join('')).toBe(writtenArguments(recording, body));
      for (const { name, wireId } of calls) {
        expect(valuesAt(body, ['name'])).toContain(name);
        expect(api === 'gemini' ? [''] : valuesAt(body, ['id', 'call_id'])).toContain(wireId);
      }
    }
  });

  const SEALED = ['signature', 'data', 'thoughtSignature'];
  const sealed = cases.filter(({ file }) =>
    /"(signature|data|thoughtSignature|encrypted_content)": ?"\w/.test(read(file)),
  );

  it.each(sealed)('$file through $api is replayed with all that was sealed', async ({ api, ...recording }) => {
    const [body] = bodiesOf(recording);
    const items = body.startsWith('{')
      ? body
      : body
          .split('\n')
          .filter((line) => line.includes('output_item.done'))
          .join('\n');
    const seals = [...valuesAt(body, SEALED), ...valuesAt(items, ['encrypted_content'])];
    const sent = await nextRequest(api, recording, answered(await play(api, recording, body)));
    expect(seals).not.toEqual([]);
    expect(valuesAt(sent, [...SEALED, 'encrypted_content'])).toEqual(seals);
  });

  it.each(cases.filter((one) => one.accepted_next_request))(
    '$file through $api leads to the accepted request',
    async ({ api, ...recording }) => {
      const sent = await nextRequest(api, recording, answered(await play(api, recording, read(recording.file))));
      // The recording's client sent Gemini's signature back in base64's other alphabet.
      const comparable = (text) =>
        turnOf(
          JSON.parse(text, (key, value) =>
            key === 'thoughtSignature' ? Buffer.from(value, 'base64').toString('hex') : value,
          ),
        );
      expect(comparable(sent)).toEqual(comparable(read(recording.accepted_next_request)));
    },
  );
});
