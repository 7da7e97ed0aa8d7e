import { describe, expect, it } from 'vitest';
import { ArgumentReader } from './index.ts';

const subject = {
  tool: { name: 't', effect: 'write', labels: [], builtIn: false },
  agent: { name: 'a', version: 1 },
  user: { id: 'u-1', account: 1234567890123456789n },
  run: { id: 'r', mode: 'live', metadata: {} },
  reading: { turns: 1, toolCalls: 0, tokens: 0, usd: 0 },
  nowMs: 0,
};
const object = (properties, rest = {}) => ({ type: 'object', properties, ...rest });
const read = (schema, text, bind = undefined) => new ArgumentReader(schema, bind).read(text, subject);

describe('arguments', () => {
  const schema = object({ amount: { type: 'number' }, force: { type: 'boolean', default: true } });

  it.each(['{}', '', '  '])('get the defaults of the schema: %j', (text) => {
    expect(read(schema, text)).toEqual({ ok: true, value: { force: true } });
  });

  it.each([
    ['{"amount":"500"}', 'amount must be number'],
    ['{"amount":1,"amount":500}', 'Duplicate key'],
    ['{"amount":1,"AMOUNT":500}', 'spelt "amount"'],
    ['{"amount":1e999}', 'too large'],
    ['{"amount":5', 'not complete'],
    ['null', 'JSON object'],
    ['[]', 'JSON object'],
    ['{"a":[{"__proto__":{"force":false}}]}', '__proto__'],
    [`{"a":${'['.repeat(100_000)}`, 'nested'],
    [`{"a":"${'x'.repeat(2_000_000)}"}`, 'longer than'],
  ])('are invalid, case %#', (text, error) => {
    expect(read(schema, text)).toEqual({ ok: false, error: expect.stringContaining(error) });
  });

  it('keep the digits of large integers', () => {
    const ids = object({ ids: { type: 'array', items: { type: 'integer', maximum: 9223372036854775807n } } });
    expect(read(ids, '{"ids":[1234567890123456789,2]}').value).toEqual({ ids: [1234567890123456789n, 2] });
  });

  it('may not hide a second spelling of a key at any depth', () => {
    const nested = object({ lines: { type: 'array', items: object({ amount: { type: 'number' } }) } });
    expect(read(nested, '{"lines":[{"amount":1,"Amount":999}]}').error).toContain('spelt "amount"');
  });

  it('do not inherit a key named constructor', () => {
    const needs = object({}, { required: ['constructor'] });
    expect(read(needs, '{}').ok).toBe(false);
    expect(read(needs, '{"constructor":1}').ok).toBe(true);
  });

  it('say what is allowed', () => {
    const strict = object({ size: { enum: ['s', 'm'] } }, { required: ['id'], additionalProperties: false });
    expect(read(strict, '{"size":"xl","colour":1}').error).toMatch(/'id'.*"colour".*\["s","m"\]/);
  });

  it('take bound values from the run, whatever the model wrote', () => {
    const bind = { customer: 'user.id', account: 'user.account', tags: '{"n": 1 + 1}' };
    expect(read(object({}, { required: ['customer'] }), '{"customer":"someone-else"}', bind).value).toEqual({
      customer: 'u-1',
      account: 1234567890123456789n,
      tags: { n: 2 },
    });
    expect(read(object({}), '{"region":"x"}', { region: 'user.region' }).error).toContain('could not set "region"');
  });
});

describe('a schema', () => {
  const tuple07 = object({ pair: { type: 'array', items: [{ type: 'string' }, { type: 'number' }] } });
  const tuple20 = object({ pair: { type: 'array', prefixItems: [{ type: 'string' }, { type: 'number' }] } });

  it.each([
    { $schema: 'http://json-schema.org/draft-07/schema#', $id: 'https://example.com/same', ...tuple07 },
    { $schema: 'https://json-schema.org/draft/2020-12/schema', $id: 'https://example.com/same', ...tuple20 },
    tuple07,
    tuple20,
    { $async: true, ...tuple20 },
    object({ pair: { $ref: '#/definitions/pair' } }, { definitions: { pair: tuple20.properties.pair } }),
  ])('is read in its dialect, case %#', (schema) => {
    expect(read(schema, '{"pair":["a",1]}').ok).toBe(true);
    expect(read(schema, '{"pair":[1,"a"]}').ok).toBe(false);
  });

  it('loses only the default that breaks it', () => {
    const schema = object({ page: { type: 'integer', minimum: 1, default: 0 }, force: { default: true } });
    expect(read(schema, '{}').value).toEqual({ force: true });
    expect(read(schema, '{"page":0}').ok).toBe(false);
  });

  it.each(['^(a+)+$', '^(?!b)(a+)+$'])('with the slow pattern %s still answers', (pattern) => {
    const schema = object({ s: { type: 'string', pattern }, t: { type: 'string', pattern: '^t$' } });
    expect(read(schema, '{"s":"aaaa","t":"t"}').ok).toBe(true);
    expect(read(schema, `{"s":"${'a'.repeat(200)}!"}`).ok).toBe(false);
  });

  it('takes cents as multiples of 0.01', () => {
    expect(read(object({ amount: { multipleOf: 0.01 } }), '{"amount":19.99}').ok).toBe(true);
  });

  it.each([
    object({ a: { type: 'text' } }),
    object({ a: { $ref: 'https://example.com/a' } }),
    object({ a: { pattern: '(' } }),
    object({ a: { enum: [1234567890123456789n] } }),
  ])('that is wrong is refused, case %#', (schema) => {
    expect(() => new ArgumentReader(schema)).toThrow(/./);
  });
});
