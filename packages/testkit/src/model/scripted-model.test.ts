import { afterAll, expect, test } from 'vitest';
import { eventually, gate, ScriptedModel } from '../index.ts';

const model = await ScriptedModel.start();
afterAll(() => model.stop());

const user = { role: 'user', content: 'Hello' };
const calling = (...ids) => ({
  role: 'assistant',
  tool_calls: ids.map((id) => ({ id, type: 'function', function: { name: 'find', arguments: '{}' } })),
});
const result = (id) => ({ role: 'tool', tool_call_id: id, content: 'found' });

function ask({ baseUrl }, fields = {}, signal?) {
  const body = JSON.stringify({ model: 'scripted', max_tokens: 100, messages: [user], ...fields });
  return fetch(`${baseUrl}/chat/completions`, { method: 'POST', body, signal });
}

test('answers from the script, which knows the turn', async () => {
  const served = model.serve(({ turn }) => ({
    text: `Turn ${turn}`,
    calls: [{ name: 'find', args: { id: 9007199254740993n }, id: null }],
    usage: { input: 7, output: 3, cached: 2 },
  }));
  const answer = await (await ask(served, { messages: [user, calling('a', 'b'), result('a'), result('b')] })).json();
  expect(answer.choices[0].finish_reason).toBe('tool_calls');
  expect(answer.choices[0].message).toEqual({
    role: 'assistant',
    content: 'Turn 1',
    tool_calls: [{ type: 'function', function: { name: 'find', arguments: '{"id":9007199254740993}' } }],
  });
  expect(answer.usage).toMatchObject({ prompt_tokens: 7, prompt_tokens_details: { cached_tokens: 2 } });
  expect(served.requests[0].signal.aborted).toBe(false);
});

test('streams text, then arguments in pieces, then usage', async () => {
  const served = model.serve(() => ({ text: ['One', ' two'], calls: [{ name: 'find', args: '{"broken' }] }));
  const text = await (await ask(served, { stream: true, stream_options: { include_usage: true } })).text();
  const chunks = text.match(/\{.*/g).map((line) => JSON.parse(line));
  const deltas = chunks.flatMap((chunk) => chunk.choices).map((choice) => choice.delta);
  expect(deltas.map((delta) => delta.content).join('')).toBe('One two');
  expect(deltas.map((delta) => delta.tool_calls?.[0].function.arguments).join('')).toBe('{"broken');
  expect(chunks.at(-1).usage.total_tokens).toBe(15);
  expect(text).toMatch(/\[DONE\]\n\n$/);
});

test('holds a stream open, and notices the client hanging up', async () => {
  const served = model.serve(() => ({ text: ['One', gate(), ' two'] }));
  const client = new AbortController();
  await ask(served, { stream: true }, client.signal);
  expect(served.requests[0].signal.aborted).toBe(false);
  client.abort();
  await eventually(() => served.requests[0].signal.aborted);
});

test.each([true, false])('breaks off midway (stream: %s)', async (stream) => {
  const served = model.serve((_, index) => ({ text: 'Half', breaks: index === 0 ? 'cut' : 'end' }));
  await expect((await ask(served, { stream })).text()).rejects.toThrow('terminated');
  expect(await (await ask(served, { stream })).text()).not.toMatch(/DONE|total_tokens/);
});

test('sends a scripted failure', async () => {
  const response = await ask(model.serve(() => ({ status: 429, headers: { 'retry-after': '2' } })));
  expect([response.status, response.headers.get('retry-after')]).toEqual([429, '2']);
});

test.each([
  ['No result follows', { messages: [user, calling('a', 'b'), result('a')] }],
  ['No result follows', { messages: [user, calling('a'), user, result('a')] }],
  ['answers no open call', { messages: [user, calling('a'), result('a'), result('a')] }],
  ['call id a is repeated', { messages: [user, calling('a'), result('a'), calling('a'), result('a')] }],
  ['A tool name is', { tools: [{ type: 'function', function: { name: 'orders.find' } }] }],
  ['No cap', { max_tokens: undefined }],
  ['lone surrogate', { messages: [{ role: 'user', content: '\ud83d' }] }],
])('refuses a request: %s', async (reason, fields) => {
  const served = model.serve(() => ({ text: 'Accepted' }));
  expect((await ask(served, fields)).status).toBe(400);
  expect(served).toMatchObject({ requests: [], rejections: [expect.stringContaining(reason)] });
});

test('reports at the end what a script threw', async () => {
  const own = await ScriptedModel.start();
  expect((await ask(own.serve(() => Promise.reject(new Error('Unexpected turn'))))).status).toBe(500);
  await expect(own.stop()).rejects.toThrow('Unexpected turn');
});
