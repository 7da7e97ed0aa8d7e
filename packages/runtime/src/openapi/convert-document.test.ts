import { openApiImportBody, stringifyJson, toolResource } from '@keelson/contracts';
import { Schema } from '@keelson/policy';
import { describe, expect, it } from 'vitest';
import { checkTool } from '../tools/check-tool.ts';
import { convertDocument } from './convert-document.ts';

const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema: object) => ({ content: { 'application/json': { schema } } });
const TEXT = { type: 'string' };

const fromText = (document: string, options = {}) => convertDocument(openApiImportBody.parse({ document, ...options }));

/** Every tool that is made must also pass the checks of an apply. */
function convert(paths: object, { options = {}, ...root } = {}) {
  const base = { openapi: '3.0.3', info: { title: 'Shop' }, servers: [{ url: 'https://shop.test/v1/' }] };
  const result = fromText(stringifyJson({ ...base, paths, ...root }), options);
  expect(result.tools.flatMap((tool) => checkTool(toolResource.parse(tool)))).toEqual([]);
  return result;
}

const toolOf = (operation: object, root = {}) => convert({ '/orders': { post: operation } }, root).tools[0];
const bodyOf = (schema: object, schemas = {}) => toolOf({ requestBody: json(schema) }, { components: { schemas } });

describe('a document', () => {
  const YAML =
    'openapi: 3.0\nservers:\n  - url: https://a.test\npaths:\n  /a:\n    get:\n      responses:\n        200: { description: OK }\n';

  it.each([`\ufeff${YAML}`, YAML.replaceAll('\n', '\r\n'), `---\n${YAML}---\n`])(
    'is read as people save it',
    (text) => {
      expect(fromText(text)).toEqual(fromText(YAML));
      expect(fromText(text).tools).toMatchObject([{ name: 'get_a' }]);
    },
  );

  it.each([
    ['swagger: "2.0"', 'Swagger 2'],
    ['openapi: 3.2.0', 'this is "3.2.0"'],
    ['<html></html>', 'Not an OpenAPI document'],
    ['{ "openapi": "3.1.0", }', 'Not valid JSON'],
    ['openapi: 3.1.0\npaths: [\n', 'line 3'],
  ])('of %j is refused', (text, message) => expect(() => fromText(text)).toThrow(message));
});

describe('operations', () => {
  const paths = {
    '/orders': { get: { operationId: 'listOrders', tags: ['a'] }, post: { operationId: 'list-orders' }, head: {} },
    '/orders/{id}': { delete: {}, put: { requestBody: { $ref: 'https://shop.test/other.yaml#/Body' } } },
  };

  it('get safe effects and names of their own, and those that cannot be sent are skipped', () => {
    const { tools, notes } = convert(paths);
    expect(tools).toMatchObject([
      { name: 'list_orders', effect: 'read', labels: ['external'] },
      { name: 'list_orders_2', effect: 'write' },
      {
        name: 'delete_orders_id',
        effect: 'write',
        labels: ['external', 'irreversible'],
        http: { body: { type: 'none' } },
      },
    ]);
    expect(notes).toMatchObject([
      { operation: 'HEAD /orders', skipped: true },
      { operation: 'PUT /orders/{id}', message: expect.stringContaining('is not fetched') },
    ]);
  });

  it('are chosen by id, request or tag, and keep their names', () => {
    const options = { operations: ['POST /orders'], tags: ['a'], prefix: 'shop_', reads: false, labels: [] };
    expect(convert(paths, { options }).tools.map(({ name, effect, labels }) => [name, effect, labels])).toEqual([
      ['shop_list_orders', 'write', undefined],
      ['shop_list_orders_2', 'write', undefined],
    ]);
    expect(() => convert(paths, { options: { operations: ['listOrder'] } })).toThrow('Did you mean "listOrders"');
    expect(() => convert(paths, { options: { operations: ['HEAD /orders'] } })).toThrow('cannot send HEAD');
  });

  it('go to the nearest server, or to the one that is given', () => {
    const servers = [{ url: 'https://{region}.shop.test', variables: { region: { default: 'eu' } } }];
    expect(toolOf({ servers }).http.url).toBe('https://eu.shop.test/orders');
    expect(toolOf({ servers }, { options: { server: 'http://mock.test/base/' } }).http.url).toBe(
      'http://mock.test/base/orders',
    );
    expect(convert({ '/a': { get: {} } }, { servers: [{ url: '/v1' }] }).notes[0].message).toContain(
      'not a whole address',
    );
  });
});

it('parameters keep their place, name and style under names that a model can write', () => {
  const parameters = [
    { name: 'id', in: 'query', schema: TEXT, required: true },
    { name: 'filter[by]', in: 'query', schema: { type: 'object' } },
    { name: 'tags', in: 'query', style: 'pipeDelimited', schema: { type: 'array' } },
    { name: 'where', in: 'query', ...json({ type: 'object' }) },
    { name: 'X-Trace', in: 'header', schema: TEXT },
    { name: 'Authorization', in: 'header', schema: TEXT },
  ];
  const shared = [{ name: 'id', in: 'query', explode: false }];
  const [tool] = convert({ '/a/{id}': { parameters: shared, get: { parameters } } }).tools;
  expect(tool.http.parameters).toEqual({
    id: { in: 'path' },
    id_2: { in: 'query', name: 'id' },
    filter_by: { in: 'query', name: 'filter[by]', style: 'form' },
    tags: { in: 'query', style: 'pipeDelimited' },
    where: { in: 'query', json: true },
    'X-Trace': { in: 'header' },
  });
  expect(tool.input).toMatchObject({ required: ['id', 'id_2'], additionalProperties: false });
});

describe('a body', () => {
  const order = { type: 'object', properties: { id: TEXT }, required: ['id'] };

  it('has its fields beside the parameters, unless a name is taken or it is no plain object', () => {
    expect(
      bodyOf({ allOf: [ref('Order'), { properties: { note: TEXT } }] }, { Order: order }).input.properties,
    ).toEqual({ id: TEXT, note: TEXT });
    expect(toolOf({ parameters: [{ name: 'id', in: 'query' }], requestBody: json(order) }).http.body.from).toBe('body');
    expect(bodyOf({ type: 'array' }).http.body).toEqual({ type: 'json', from: 'body' });
  });

  it.each([
    [
      'application/merge-patch+json',
      { schema: order },
      { headers: { 'Content-Type': 'application/merge-patch+json' } },
    ],
    ['image/*', {}, { body: { type: 'raw', from: 'body' }, files: ['body'] }],
    ['application/xml', { schema: order }, { body: { type: 'raw' }, headers: { 'Content-Type': 'application/xml' } }],
    [
      'application/x-www-form-urlencoded',
      { schema: order, encoding: { id: { style: 'deepObject', explode: true } } },
      { body: { type: 'form', fields: { id: { style: 'deepObject' } } } },
    ],
    [
      'multipart/form-data',
      {
        schema: { properties: { scans: { items: { contentMediaType: 'image/png' } } } },
        encoding: { scans: { contentType: 'image/png' } },
      },
      { body: { type: 'multipart', fields: { scans: { contentType: 'image/png' } } }, files: ['scans'] },
    ],
  ])('of %s is sent as such', (mediaType, media, http) => {
    expect(toolOf({ requestBody: { content: { [mediaType]: media } } }).http).toMatchObject(http);
  });
});

describe('a schema', () => {
  it('of 3.0 becomes JSON Schema, and sends no default or read-only field', () => {
    const properties = {
      id: { ...TEXT, readOnly: true },
      state: { ...TEXT, enum: ['new'], nullable: true, default: 'new', example: 'new', 'x-own': 1 },
      amount: { type: 'integer', minimum: 0, exclusiveMinimum: true, maximum: 9223372036854775807n },
    };
    expect(bodyOf({ properties, required: ['id', 'amount'] }).input).toMatchObject({ required: ['amount'] });
    expect(bodyOf({ properties }).input.properties).toEqual({
      state: { type: ['string', 'null'], enum: ['new', null], description: 'Default: "new".' },
      amount: { type: 'integer', exclusiveMinimum: 0, maximum: 9223372036854775807n },
    });
  });

  it('that recurs still checks every level', () => {
    const Node = { properties: { name: TEXT, children: { items: ref('Node') } } };
    const schema = new Schema(bodyOf(ref('Node'), { Node }).input);
    expect([{ name: 'a' }, { name: 1 }].map((leaf) => schema.check({ children: [{ children: [leaf] }] }).ok)).toEqual([
      true,
      false,
    ]);
  });

  it('that doubles at each of 100 levels stays small', () => {
    const level = (at: number) => [
      `S${at}`,
      at === 100 ? TEXT : { properties: { a: ref(`S${at + 1}`), b: ref(`S${at + 1}`) } },
    ];
    const { input } = bodyOf(ref('S0'), Object.fromEntries(Array.from({ length: 101 }, (_, at) => level(at))));
    expect(stringifyJson(input).length).toBeLessThan(50_000);
  });

  it.each([
    [{ A: ref('B'), B: ref('A') }, 'circle'],
    [{}, 'points to nothing'],
    [{ A: { type: 'file' } }, 'not valid'],
  ])('among %j skips its operation alone', (schemas, message) => {
    const { tools, notes } = convert(
      { '/a': { get: {}, post: { requestBody: json(ref('A')) } } },
      { components: { schemas } },
    );
    expect([tools.length, notes]).toMatchObject([1, [{ skipped: true, message: expect.stringContaining(message) }]]);
  });

  it('of an answer checks its structure alone, and only if every success has one', () => {
    const order = json({
      required: ['id'],
      additionalProperties: false,
      properties: { id: { ...TEXT, format: 'uuid' }, note: TEXT },
    });
    const schema = new Schema(toolOf({ responses: { 200: order, 404: {} } }).output);
    expect([{ id: '7', note: null, added: 1 }, { id: 7 }, {}].map((result) => schema.check(result).ok)).toEqual([
      true,
      false,
      false,
    ]);
    expect(toolOf({ responses: { 200: order, 204: {} } })).not.toHaveProperty('output');
  });
});

describe('security', () => {
  const securitySchemes = {
    tls: { type: 'mutualTLS' },
    basic: { type: 'http', scheme: 'Basic' },
    oauth: { type: 'oauth2' },
    key: { type: 'apiKey', in: 'query', name: 'key' },
    session: { type: 'apiKey', in: 'cookie', name: 'sid' },
  };
  const secured = (security: object[], options = {}) =>
    convert(
      { '/a': { get: { parameters: [{ name: 'key', in: 'query' }] }, put: { security: [] } } },
      { security, components: { securitySchemes }, options },
    );

  it('becomes secrets that are named for the service', () => {
    const { tools, secrets } = secured([{ tls: [] }, { key: [], session: [] }]);
    expect(tools[0].http).toMatchObject({
      query: { key: { secret: 'SHOP_KEY' } },
      headers: { Cookie: { secret: 'SHOP_SESSION', prefix: 'sid=' } },
    });
    expect([tools[0].input.properties, tools[1].http.headers, secrets.length]).toEqual([{}, undefined, 2]);
  });

  it('prefers the alternative that was given a secret', () => {
    const { tools } = secured([{ basic: [] }, { oauth: [] }], { secrets: { oauth: 'TOKEN' } });
    expect(tools[0].http.headers).toEqual({ Authorization: { secret: 'TOKEN', prefix: 'Bearer ' } });
    expect(() => secured([], { secrets: { oath: 'TOKEN' } })).toThrow('Did you mean "oauth"');
    expect(secured([{ tls: [] }]).notes[0].message).toContain('cannot be met');
  });
});
