import { toolResource } from '@keelson/contracts';
import { expect, it } from 'vitest';
import { checkHttpTool } from '../index.ts';

const faults = (url: string, input: object = { properties: { orderId: {} } }) =>
  checkHttpTool(toolResource.parse({ kind: 'Tool', name: 't', input, bind: { who: 'user.id' }, http: { url } }));

it.each(['https://a.test/{who}/{orderId}.json', 'https://a.test/%7Bliteral%7D', 'https://a.test/?f={"a":1}'])(
  'accepts %s',
  (url) => expect(faults(url)).toEqual([]),
);

it.each(['https://{who}.a.test/', 'https:///{who}/x', 'https://a.test/?id={orderId}', 'https://a.test/#{who}'])(
  'finds the misplaced placeholder in %s',
  (url) => expect(faults(url)).toEqual([{ path: 'http.url', message: expect.stringContaining('outside') }]),
);

it('names an unknown placeholder once, with what was meant', () => {
  expect(faults('https://a.test/{orderid}/{orderid}')).toEqual([
    { path: 'http.url', message: expect.stringMatching(/\{orderid\}.*"orderId"/) },
  ]);
});

it('finds arguments in a schema made of parts', () => {
  const base = { properties: { a: {} }, allOf: [{ $ref: '#/$defs/base' }] };
  const input = { $ref: '#/$defs/base', $defs: { base }, oneOf: [{ properties: { b: {} } }] };
  expect(faults('https://a.test/{a}/{b}', input)).toEqual([]);
});

it.each([
  [{ parameters: { limt: { in: 'query' } } }, 'Did you mean "limit"'],
  [{ parameters: { limit: { in: 'path' } } }, 'has no {limit}'],
  [{ parameters: { limit: { in: 'query', name: 'ORG' } } }, 'cannot set "ORG"'],
  [{ parameters: { limit: { in: 'header', name: 'authorization' } } }, 'cannot set "authorization"'],
  [{ method: 'GET', body: { type: 'form' } }, 'no body'],
  [{ body: { type: 'raw' } }, 'Name the argument'],
  [{ body: { type: 'form' }, files: ['scan'] }, 'can carry a file'],
  [{ parameters: { scan: { in: 'query' } }, files: ['scan'] }, 'not among the arguments'],
  [{ body: { type: 'multipart' }, headers: { 'Content-Type': 'text/plain' } }, 'its own Content-Type'],
])('refuses %j', (http, message) => {
  const input = { properties: { limit: {}, scan: {} } };
  const tool = toolResource.parse({ kind: 'Tool', name: 't', input, http: { url: 'https://a.test/?org=1', ...http } });
  expect(checkHttpTool(tool)).toMatchObject([{ message: expect.stringContaining(message) }]);
});
