import { expect, it } from 'vitest';
import { Client } from './support/client.ts';
import { sharedPlatform } from './support/platform.ts';

const platform = sharedPlatform();

const yaml = { 'content-type': 'application/yaml' };
const aliasBomb = [
  'a0: &a0 [x, x]',
  ...Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`),
].join('\n');

it('answers bad input with a problem that names the cause', async () => {
  const { admin } = await platform.setUp();
  const cases = [
    ['POST /v1/runs', '{"agent":', {}, 400, 'not valid JSON'],
    ['POST /v1/runs', '{"agent":"a","agent":"b"}', {}, 400, 'Duplicate key'],
    ['POST /v1/runs', '['.repeat(200_000), {}, 400, 'nested'],
    ['POST /v1/runs', Buffer.from([0x7b, 0xff, 0x7d]), {}, 400, 'UTF-8'],
    ['POST /v1/runs', '{}', { 'content-type': 'application/x-www-form-urlencoded' }, 415, 'application/json'],
    ['POST /v1/runs', undefined, {}, 400, 'agent'],
    ['POST /v1/runs', { agent: 'agent', input: ' ' }, {}, 400, 'cannot be empty'],
    ['POST /v1/runs', { agent: 'agent', input: 'Go', metdata: {} }, {}, 400, 'Did you mean "metadata"?'],
    ['POST /v1/runs', { agent: 'agent', input: 'Go', onBehalfOf: {} }, {}, 400, 'onBehalfOf'],
    ['POST /v1/runs', { agent: 'agent', input: 'Go', onBehalfOf: null }, {}, 400, 'onBehalfOf'],
    [
      'POST /v1/runs',
      { agent: 'agent', input: [{ type: 'file', mediaType: 'text/html', data: 'aGk=' }] },
      {},
      400,
      'input[0].mediaType',
    ],
    ['POST /v1/runs', { agent: 'agnet', input: 'Go' }, {}, 404, 'Did you mean "agent"?'],
    ['POST /v1/runs', { agent: 'agent', input: 'Go' }, { 'idempotency-key': 'k'.repeat(300) }, 400, 'Idempotency-Key'],
    ['POST /v1/apply', 'kind: [', yaml, 400, 'line 1'],
    ['POST /v1/apply', aliasBomb, yaml, 400, 'alias'],
    ['POST /v1/apply', '&a [*a]', yaml, 400, 'nested'],
    ['POST /v1/apply', 'a: 1\na: 2', yaml, 400, 'twice, at line 2'],
    ['POST /v1/apply', '#'.repeat(2_000_000), yaml, 413, 'split it'],
    ['POST /v1/apply', '', yaml, 400, 'resources'],
    ['POST /v1/keys', { name: 'a\u0000', role: 'viewer' }, {}, 400, 'name'],
    ['GET /v1/runs?wait=soon', undefined, {}, 400, 'wait'],
    ['GET /v1/runs?cursor=%00', undefined, {}, 400, 'cursor'],
    ['GET /v1/approvals?cursor=%00', undefined, {}, 400, 'cursor'],
    ['GET /v1/runs?since=0000-01-01T00:00:00Z', undefined, {}, 400, 'since'],
    ['GET /v1/runs/%00', undefined, {}, 404, 'no such run'],
    ['GET /v1/runs/%zz', undefined, {}, 400, 'url'],
    ['GET /v1/waits/%00', undefined, {}, 404, 'no such wait'],
    ['GET /v1/tools/%00/versions', undefined, {}, 400, 'name'],
    ['GET /v2', undefined, {}, 404, '/docs'],
  ];
  for (const [route, body, headers, status, detail] of cases) {
    const answer = await admin.send(...route.split(' '), body, headers);
    expect(answer.body, route).toMatchObject({
      status,
      code: expect.any(String),
      detail: expect.stringContaining(detail),
    });
    expect([answer.status, answer.headers.get('content-type')]).toEqual([
      status,
      'application/problem+json; charset=utf-8',
    ]);
  }
  expect(await admin.list('/v1/runs')).toEqual([]);
});

it('serves its docs without a key, from its own files alone', async () => {
  const anyone = new Client(platform.servers[0].url);
  const page = await (await anyone.fetch('GET', '/docs')).text();
  const links = [...page.matchAll(/(?:src|href)=["']([^"'#]+)["']/g)].map(
    ([, link]) => new URL(link, `${anyone.url}/docs`),
  );
  expect(links.length).toBeGreaterThan(2);
  for (const link of links) {
    expect(link.origin).toBe(anyone.url);
    expect((await anyone.fetch('HEAD', link.pathname)).status).toBe(200);
  }
  expect((await anyone.get('/.well-known/jwks.json')).keys).toMatchObject([{ crv: 'Ed25519' }]);
});
