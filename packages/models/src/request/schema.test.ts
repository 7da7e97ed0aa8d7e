import { readFileSync } from 'node:fs';
import { optional, sharedData } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { API_NAMES, scripted } from '../testing/formats.ts';
import { answered, useLoopback } from '../testing/loopback.ts';
import { toolSchema } from './schema.ts';

const attempt = useLoopback();
const text = { type: 'string' };

async function offered(api, tools) {
  const { result, sent } = await attempt({ ...scripted(api, { text: 'Hi' }), request: { tools } });
  answered(result);
  const body = JSON.parse(sent.text);
  const listed = body.toolConfig?.tools ?? body.tools[0].functionDeclarations ?? body.tools;
  const schemas = listed.map(
    (tool) =>
      tool.function?.parameters ??
      tool.parameters ??
      tool.input_schema ??
      tool.parametersJsonSchema ??
      tool.toolSpec.inputSchema.json,
  );
  return { schemas, text: sent.text };
}

const CASES = [
  ['no type or properties', {}, { type: 'object', properties: {} }],
  [
    'draft-07 tuples and definitions',
    {
      $schema: 'http://json-schema.org/draft-07/schema#',
      properties: { pair: { type: 'array', items: [{ $ref: '#/definitions/a~1b' }], additionalItems: false } },
      definitions: { 'a/b': text },
    },
    {
      type: 'object',
      properties: { pair: { type: 'array', prefixItems: [{ $ref: '#/$defs/a~1b' }], items: false } },
      $defs: { 'a/b': text },
    },
  ],
  [
    'references by id and anchor, and recursion',
    {
      $id: 'https://schemas.test/order',
      properties: { a: { $ref: 'line' }, b: { $ref: '#sku' }, c: { $ref: 'https://schemas.test/order' } },
      $defs: { line: { $id: 'line', $ref: '#/$defs/n', $defs: { n: text } }, sku: { $anchor: 'sku', ...text } },
    },
    {
      type: 'object',
      properties: { a: { $ref: '#/$defs/line' }, b: { $ref: '#/$defs/sku' }, c: { $ref: '#' } },
      $defs: { line: { $ref: '#/$defs/line/$defs/n', $defs: { n: text } }, sku: text },
    },
  ],
  [
    'properties and values that look like keywords',
    { properties: { $id: text, list: { type: 'array', default: [{ $id: 1 }] }, mixed: { enum: [1, 'a'] } } },
    {
      type: 'object',
      properties: { $id: text, list: { type: 'array', default: [{ $id: 1 }], items: {} }, mixed: { enum: [1, 'a'] } },
    },
  ],
];

describe.each(API_NAMES)('%s', (api) => {
  it.each(CASES)('takes %s', async (_, schema, expected) => {
    expect((await offered(api, [{ name: 'find', description: 'Finds.', schema }])).schemas).toEqual([expected]);
  });

  it('takes long integers and keys that objects inherit', async () => {
    const properties = { ['__proto__']: { maximum: 9223372036854775807n }, constructor: text };
    const sent = await offered(api, [{ name: 'find', description: 'Finds.', schema: { properties } }]);
    expect(sent.text).toContain('{"__proto__":{"maximum":9223372036854775807},"constructor":{"type":"string"}}');
  });
});

it('lifts the target of a reference at the top', () => {
  const order = { properties: { id: text }, required: ['id'] };
  const schema = toolSchema({ $ref: '#/definitions/order', definitions: { order } });
  expect(schema).toMatchObject({ type: 'object', ...order });
  expect(schema).not.toHaveProperty('$ref');
});

it('merges alternatives at the top, and describes them', () => {
  const oneOf = [1, 2].map((kind) => ({ properties: { kind: { const: kind }, id: text }, required: ['kind'] }));
  expect(toolSchema({ oneOf })).toEqual({
    type: 'object',
    description: expect.stringContaining(JSON.stringify(oneOf)),
    properties: { kind: { anyOf: [{ const: 1 }, { const: 2 }] }, id: text },
    required: [],
  });
});

const catalogue = sharedData('schemas/github-mcp-tools.json');

describe.runIf(optional("GitHub's tool schemas", catalogue, 'the recorded data is not here'))("GitHub's tools", () => {
  it.each(API_NAMES)('are all offered to %s', async (api) => {
    const listed = JSON.parse(readFileSync(catalogue, 'utf8'));
    const tools = (listed.tools ?? listed).map((tool) => ({ ...tool, schema: tool.inputSchema }));
    const { schemas } = await offered(api, tools);
    expect(schemas).toHaveLength(117);
    for (const [at, schema] of schemas.entries()) {
      expect(schema).toMatchObject({ type: 'object', properties: tools[at].schema.properties ?? {} });
      expect(Object.keys(schema).filter((keyword) => /Of$|^\$/.test(keyword))).toEqual([]);
    }
  });
});
