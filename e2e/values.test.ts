import { stringifyJson } from '@keelson/contracts';
import { reply } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { calls, resultsIn, sharedPlatform, statesOf, turns } from './support/platform.ts';

const platform = sharedPlatform();

describe('policy, reviewer and tool see one value', () => {
  const input = {
    type: 'object',
    properties: { amount: { type: 'number' }, force: { type: 'boolean', default: true } },
  };
  const rules = [
    { id: 'gentle', when: '!args.force', verdict: 'allow' },
    { id: 'forced', when: 'args.force == true', verdict: 'approve', allowSelf: true },
  ];
  const setUp = (args) => platform.setUp({ script: turns(calls(['wipe', args])), tools: { wipe: { input } }, rules });

  it.each([
    ['{}', { force: true }],
    ['', { force: true }],
    ['{"amount":1,"amount":1}', { amount: 1, force: true }],
    ['{"constructor":{"prototype":{"force":false}}}', { constructor: { prototype: { force: false } }, force: true }],
  ])('for %j', async (text, args) => {
    const { admin, sent } = await setUp(text);
    const run = await admin.run();
    expect(run.waitingOn[0].rule).toBe('forced');
    expect(stringifyJson(run.waitingOn[0].args)).toBe(stringifyJson(args));
    await admin.decide(run.waitingOn[0], 'approve');
    expect((await admin.rested(run)).status).toBe('completed');
    expect(sent.wipe.map(({ raw }) => raw)).toEqual([stringifyJson(args)]);
  });

  it.each([
    '{"amount":"500"}',
    '{"force":true,"force":false}',
    'null',
    '""',
    '{"__proto__":{"force":false}}',
    '{"force":false,"FORCE":true}',
  ])('or %s goes back as invalid', async (text) => {
    const { admin, sent, model } = await setUp(text);
    expect(await admin.run()).toMatchObject({ status: 'completed', effects: [{ state: 'invalid' }] });
    expect(resultsIn(model)[0]).toMatch(/^\[invalid]/);
    expect(sent.wipe).toEqual([]);
  });
});

it.each([true, false])('a 19-digit integer keeps its digits everywhere (streamed: %s)', async (stream) => {
  const id = 9007199254740993123n;
  const { admin, sent, model } = await platform.setUp({
    model: { stream },
    script: turns(calls(['close', { id }])),
    tools: {
      close: {
        input: { type: 'object', properties: { id: { type: 'integer' } } },
        handler: () => ({ closed: id + 1n }),
      },
    },
    rules: [
      { id: 'neighbour', when: `args.id == ${id - 1n}`, verdict: 'block' },
      { id: 'exact', when: `args.id == ${id} && user.account == ${id + 3n}`, verdict: 'approve', allowSelf: true },
    ],
  });
  const run = await admin.run({ input: { ticket: id + 2n }, onBehalfOf: { id: 'u', account: id + 3n } });
  const [approval] = await admin.list('/v1/approvals');
  expect(approval).toMatchObject({ rule: 'exact', args: { id } });
  await admin.decide(approval, 'approve');
  await admin.rested(run);

  expect(sent.close[0].raw).toBe(`{"id":${id}}`);
  expect(await admin.eventsOf(run, 'tool.proposed')).toMatchObject([{ args: { id } }]);
  for (const digits of [id, id + 1n, id + 2n]) expect(model.requests.at(-1).raw).toContain(String(digits));
});

it.each(['a\u0000b', 'half \ud83d', '\ude00 half', 'whole 😀', '\\u0000 "quoted"\n'])(
  'the text %j is kept, listed and hashed',
  async (text) => {
    const odd = { [text]: text };
    const { admin, sent, model } = await platform.setUp({
      script: turns({ text, ...calls(['note', odd]) }, { text }),
      tools: { note: { description: text, handler: () => odd } },
      rules: [{ id: 'hold', verdict: 'approve', allowSelf: true, reason: text }],
      agent: { directives: text },
    });
    const run = await admin.run({ input: text, onBehalfOf: { id: text, ...odd }, metadata: odd, externalId: text });
    const [approval] = await admin.list('/v1/approvals');
    expect(approval).toMatchObject({ args: odd, reason: text });
    await admin.decide(approval, 'approve', text);

    expect(await admin.rested(run)).toMatchObject({
      status: 'completed',
      output: text,
      metadata: odd,
      externalId: text,
    });
    expect(sent.note[0].args).toEqual(odd);
    expect(model.rejections).toEqual([]);
    expect(await admin.list(`/v1/runs?user=${encodeURIComponent(text.toWellFormed())}`)).toHaveLength(
      text.isWellFormed() ? 1 : 0,
    );
    expect((await platform.stack.cli(['admin', 'rebuild', '--tenant', admin.tenantId])).code).toBe(0);
  },
);

it.each([
  ['repeats one', 'call_0'],
  ['sends none', null],
  ['sends one that others would refuse', 'functions.pay:0'],
])('calls stay apart when the provider %s as their id', async (_, id) => {
  for (const stream of [true, false]) {
    const pair = (n) => ({ calls: [n, n + 1].map((amount) => ({ name: 'pay', args: { amount }, id })) });
    const { admin, sent, model } = await platform.setUp({
      model: { stream },
      script: turns(pair(1), pair(3)),
      tools: { pay: {} },
      rules: [],
    });
    let run = await admin.run();
    while (run.status === 'waiting') {
      for (const approval of run.waitingOn) await admin.decide(approval, 'approve');
      run = await admin.rested(run);
    }
    expect(await admin.list('/v1/approvals')).toHaveLength(4);
    expect(sent.pay.map(({ args }) => args.amount)).toEqual([1, 2, 3, 4]);
    expect(new Set(sent.pay.map(({ headers }) => headers['idempotency-key'])).size).toBe(4);
    expect(model.rejections).toEqual([]);
  }
});

it.each(['length', 'tool_calls', 'stop'])(
  'arguments that are cut off never run, when the model stops with %s',
  async (finish) => {
    const { admin, sent, model } = await platform.setUp({
      script: () => ({ ...calls(['pay', '{"amount": 10']), finish }),
      tools: { pay: {} },
    });
    expect(await admin.run()).toMatchObject({ status: 'failed', cause: { code: 'no_progress' }, usage: { turns: 5 } });
    expect(resultsIn(model)[0]).toMatch(/cut off|not complete/);
    expect(sent.pay).toEqual([]);
  },
);

it('tools of any dialect and name can be called', async () => {
  const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
  const $id = 'https://example.com/same';
  const tools = {
    'crm.contacts.update': {
      input: object({ a: { type: 'string' } }, { $id, $schema: 'http://json-schema.org/draft-07/schema#' }),
    },
    [`long_${'x'.repeat(100)}`]: {
      input: object({ a: { minLength: 1 } }, { $id, $schema: 'https://json-schema.org/draft/2020-12/schema' }),
    },
    bad_default: { input: object({ page: { type: 'integer', default: 'first' } }) },
    slow: { input: object({ a: { type: 'string', pattern: '^(a+)+$' } }) },
  };
  const a = `${'a'.repeat(100)}!`;
  const script = ({ turn, body }) =>
    turn > 0 ? { text: 'Done' } : calls(...body.tools.slice(0, 4).map((tool) => [tool.function.name, { a }]));
  const { admin } = await platform.setUp({ script, tools });
  const run = await admin.run();
  expect(run.effects.map(({ tool }) => tool)).toEqual(Object.keys(tools));
  expect(statesOf(run)).toEqual(['completed', 'completed', 'completed', 'invalid']);
});

it('a secret that a tool or a model echoes reaches neither the log nor the model', async () => {
  const secret = 'sk-very/secret+value';
  const http = { headers: { Authorization: { secret: 'KEY', prefix: 'Bearer ' } } };
  const { admin, sent, model } = await platform.setUp({
    secrets: { KEY: secret },
    model: { apiKey: { secret: 'KEY' } },
    script: ({ turn, headers }) =>
      turn === 0
        ? calls(['echo'], ['fail'])
        : { status: 401, body: { error: { message: `Bad ${headers.authorization}` } } },
    tools: {
      echo: { http, handler: ({ headers }) => headers },
      fail: {
        http,
        handler: ({ headers }) => reply({ status: 400, body: `Bad ${encodeURIComponent(headers.authorization)}` }),
      },
    },
  });
  const run = await admin.run();
  expect(sent.echo[0].headers.authorization).toBe(`Bearer ${secret}`);
  expect(run.reason).toContain('Bad Bearer [redacted]');
  expect(resultsIn(model)).toEqual([expect.stringContaining('[redacted]'), expect.stringContaining('[redacted]')]);
  const stored = await platform.stack.query(
    'SELECT data FROM run_events UNION ALL SELECT sealed FROM secrets UNION ALL SELECT view FROM runs',
  );
  expect(JSON.stringify(stored) + platform.servers[0].output).not.toContain('sk-very');
});

it('twice the turns store twice the bytes', async () => {
  const { admin } = await platform.setUp({
    model: { stream: false },
    script: ({ turn, messages }) =>
      turn < Number(messages[1].content) ? calls(['fetch', { turn }]) : { text: 'Done' },
    tools: { fetch: { handler: () => crypto.getRandomValues(Buffer.alloc(2500)).toString('hex') } },
    agent: { limits: { turns: 300, toolCalls: 300 } },
  });
  const storedAfter = async (count) => {
    const run = await admin.run({ input: String(count) });
    expect(run.usage.toolCalls).toBe(count);
    const sizes =
      'SELECT (SELECT sum(octet_length(data)) FROM run_events WHERE run_id = $1) + octet_length(view) AS bytes FROM runs WHERE id = $1';
    return Number((await platform.stack.query(sizes, [run.id]))[0].bytes);
  };
  const [hundred, twoHundred] = [await storedAfter(100), await storedAfter(200)];
  expect(twoHundred / hundred).toBeCloseTo(2, 1);
  expect(hundred).toBeLessThan(100 * 6500);
});
