import { hash } from 'node:crypto';
import { getEventListeners } from 'node:events';
import type { RequestListener } from 'node:http';
import { Readable } from 'node:stream';
import { createLocalJWKSet, jwtVerify } from 'jose';
import { describe, expect, it } from 'vitest';
import { answer, deliver, received, refusal, seed, send } from '../../test/http.ts';
import { CallSigner } from '../index.ts';

const GET = { method: 'GET' };
const read = { effect: 'read' };
const withKey = (value: string, others: [string, string][] = []) => ({
  http: { headers: { Authorization: { secret: 'KEY', prefix: 'Bearer ' } } },
  call: { secrets: new Map([['KEY', value], ...others]) },
});

describe('what a tool receives', () => {
  it('has the arguments digit for digit, and one key for every attempt', async () => {
    const args = { id: 9223372036854775807n, note: '\0\ud800😀' };
    expect(await received({ path: '/orders/{id}', call: { args, attempt: 3 } })).toMatchObject({
      url: '/orders/9223372036854775807',
      body: '{"id":9223372036854775807,"note":"\\u0000\\ud800😀"}',
      headers: { 'content-type': 'application/json', 'idempotency-key': 'run1.call1', 'keelson-run-id': 'run1' },
    });
  });

  it('has a GET’s arguments after the fixed query, which they cannot override', async () => {
    const overriding = { org: 'x', ORG: 'x', 'org[]': 'x', f: 'x', 'f[a]': 'x' };
    const args = {
      id: 'a',
      ...overriding,
      'f[b]': 2,
      q: 'a&b=c d',
      n: [1, 9223372036854775807n],
      o: { k: true },
      none: null,
    };
    expect(await received({ path: '/{id}?org=1&f[a]=1', http: GET, call: { args } })).toMatchObject({
      url: '/a?org=1&f[a]=1&f%5Bb%5D=2&q=a%26b%3Dc%20d&n=1&n=9223372036854775807&o=%7B%22k%22%3Atrue%7D',
      body: '',
    });
  });

  it.each(['../admin', 'a&b=c', 'a/b', 'a\\..\\b', 'a?b#c', '%2e%2e', '...', '{id}', '$&', '😀'])(
    'keeps %j one value in the path',
    async (id) => {
      const { url } = await received({ path: '/orders/{id}/lines', http: GET, call: { args: { id } } });
      expect(url.split('/').map(decodeURIComponent)).toEqual(['', 'orders', id, 'lines']);
    },
  );

  it.each([{ id: '..' }, { id: '.' }, { id: '' }, { id: null }, { id: ['a'] }, {}])(
    'is nothing for the path argument %j',
    async (args) => {
      expect(await refusal({ path: '/orders/{id}/lines', call: { args } })).toMatchObject({
        transient: false,
        text: expect.stringContaining('id'),
      });
    },
  );

  it('is nothing when values add up to a dot segment', () =>
    refusal({ path: '/x/{a}{a}/y', call: { args: { a: '.' } } }));

  it.each([
    ['ann+1@example.com (Ann)', 'ann+1@example.com (Ann)'],
    [' Zoë 100%\r\n😀 ', '%20Zo%C3%AB 100%25%0D%0A%F0%9F%98%80%20'],
    [undefined, undefined],
  ])('names the user %j', async (userId, header) => {
    expect((await received({ call: { userId } })).headers['keelson-on-behalf-of']).toBe(header);
  });

  it.each(['POST', 'GET'])('has a token that proves a %s, on request', async (method) => {
    const setup = { http: { method, signed: true }, call: { userId: 'ann', args: { a: 1 } } };
    const { seen, origin, delivery } = await send(
      ({ headers }, response) => response.end(headers['keelson-token']),
      setup,
    );
    const { headers, body, url } = seen[0]!;
    const keys = new CallSigner(seed).jwks();
    const { payload } = await jwtVerify(String(headers['keelson-token']), createLocalJWKSet(keys), {
      audience: origin,
      issuer: 'keelson',
    });
    expect(payload).toMatchObject({
      tenant: 'acme',
      run: 'run1',
      call: 'call1',
      agent: 'support',
      tool: 'refund',
      user: 'ann',
    });
    expect(payload).toMatchObject({ argsHash: hash('sha256', body || url, 'base64url'), exp: expect.any(Number) });
    expect(keys.keys[0]).not.toHaveProperty('d');
    expect(delivery.text).toBe('[redacted]');
    expect((await received({})).headers).not.toHaveProperty('keelson-token');
  });
});

describe('a call that does not leave', () => {
  it('names a secret that is missing or unfit, but not its value', async () => {
    for (const setup of [{ http: withKey('').http }, withKey('hunter2\n')]) {
      const delivery = await refusal(setup);
      expect(delivery).toMatchObject({ transient: false, text: expect.stringContaining('KEY') });
      expect(delivery.text).not.toContain('hunter2');
    }
  });

  it('is final when the guard refuses it', async () => {
    expect(await refusal({ allow: [] })).toMatchObject({
      transient: false,
      text: expect.stringContaining('KEELSON_EGRESS_ALLOW'),
    });
  });

  it.each([{ call: { sendBy: 0 } }, { call: { signal: AbortSignal.abort() } }, { http: { url: 'http://tool.test' } }])(
    'may be tried again after %j',
    async (setup) => expect(await refusal(setup)).toMatchObject({ transient: true }),
  );
});

describe('an answer', () => {
  const json = '{ "id": 9223372036854775807, "a": 1.10 }\n';
  const error = { status: 'finished', outcome: 'error' };
  const unknown = { status: 'unknown', outcome: 'error' };

  it.each([
    [200, json, { status: 'finished', outcome: 'ok', text: json }],
    [200, ' \n', { status: 'finished', outcome: 'empty', text: '' }],
    [204, '', { status: 'finished', outcome: 'empty', text: '' }],
    [202, 'job 7', { status: 'accepted', text: 'job 7', location: '/done' }],
    [404, 'no such order', { ...error, text: 'HTTP 404 Not Found: no such order' }],
    [409, '', { ...error, text: 'HTTP 409 Conflict' }],
    [429, '', { ...error, text: 'HTTP 429 Too Many Requests', transient: true, retryAfterMs: 2000 }],
    [503, 'busy', { ...unknown, text: 'HTTP 503 Service Unavailable: busy', retryAfterMs: 2000 }],
    [303, '', { ...unknown, text: 'HTTP 303 See Other (a redirect to /done, not followed)', retryAfterMs: 2000 }],
  ])('of %i %j is reported as it is', async (status, body, expected) => {
    const { delivery, seen } = await send(answer(status, body, { 'retry-after': '2', location: '/done' }));
    expect(delivery).toEqual(expected);
    expect(seen).toHaveLength(1);
  });

  it('of 409 to a repeat may pass', async () => {
    expect(await deliver(answer(409), { call: { attempt: 2 } })).toMatchObject({ ...error, transient: true });
  });

  it.each(['/gone', '/', 'http://127.0.0.2:PORT/'])(
    'that redirects a GET to %s fails a read and leaves a write unknown',
    async (location) => {
      const respond: RequestListener = ({ url, socket }, response) =>
        response
          .writeHead(url === '/' ? 302 : 404, { location: location.replace('PORT', `${socket.localPort}`) })
          .end();
      expect(await deliver(respond, { http: GET, tool: read })).toMatchObject(error);
      expect(await deliver(respond, { http: GET })).toMatchObject(unknown);
    },
  );

  it('that never comes is unknown', async () => {
    const { delivery, seen } = await send(({ socket }) => socket.destroy());
    expect([delivery, seen.length]).toMatchObject([unknown, 1]);
    expect(await deliver(() => {}, { tool: { timeoutSeconds: 0.5 } })).toMatchObject({
      status: 'unknown',
      outcome: 'timeout',
    });
    const cancel = new AbortController();
    expect(await deliver(() => cancel.abort(), { call: { signal: cancel.signal } })).toMatchObject(unknown);
  });

  it('that breaks off after its status keeps that status, except for a read', async () => {
    const breaking =
      (status: number): RequestListener =>
      (_, response) =>
        response.writeHead(status).write('{"id', () => response.destroy());
    expect(await deliver(breaking(200))).toMatchObject({
      outcome: 'ok',
      text: expect.stringContaining('could not be read'),
    });
    expect(await deliver(breaking(202))).toMatchObject({ status: 'accepted' });
    expect(await deliver(breaking(400))).toMatchObject(error);
    expect(await deliver(breaking(200), { tool: read })).toMatchObject(unknown);
  });

  it('that stalls in its body meets the timeout', async () => {
    const stalling: RequestListener = (_, response) => response.write('{"id');
    expect(await deliver(stalling, { tool: { timeoutSeconds: 0.5 } })).toMatchObject({ outcome: 'ok' });
    expect(await deliver(stalling, { tool: { ...read, timeoutSeconds: 0.5 } })).toMatchObject({
      status: 'unknown',
      outcome: 'timeout',
    });
  });

  it('leaves no listener on the run’s signal', async () => {
    const { signal } = new AbortController();
    await deliver(answer(200), { call: { signal } });
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });
});

describe('a result', () => {
  const small = { maxResultBytes: 256 };

  it.each([
    ['text/plain; charset=windows-1252', Buffer.from([0x63, 0xe9, 0x80]), 'cé€'],
    ['application/json; charset="utf-16le"', Buffer.from('"é😀"', 'utf16le'), '"é😀"'],
    ['text/plain; charset=nonsense', Buffer.from('é\0'), 'é\0'],
    ['application/octet-stream', Buffer.from('a,b\r\n'), 'a,b\r\n'],
  ])('in %s is decoded', async (type, body, expected) => {
    expect((await deliver(answer(200, body, { 'content-type': type }))).text).toBe(expected);
  });

  it.each(['image/png', 'application/octet-stream', 'text/plain'])(
    'that is binary under %s becomes a file',
    async (type) => {
      const bytes = Buffer.from(Array.from({ length: 500 }, (_, i) => i % 256));
      expect(await deliver(answer(200, bytes, { 'content-type': type }))).toMatchObject({
        outcome: 'ok',
        text: '',
        files: [{ mediaType: type, bytes: 500 }],
      });
    },
  );

  it('of 50 MB is cut between characters, and says how much is missing', async () => {
    const body = Buffer.from(`a${'😀'.repeat(12_500_000)}`);
    expect(await deliver(answer(200, body, { 'content-length': body.length }), { tool: small })).toMatchObject({
      text: `a${'😀'.repeat(63)}`,
      omittedBytes: body.length - 253,
    });
  });

  it('that never ends is cut', async () => {
    const endless = new Readable({ read: () => endless.push('x'.repeat(1000)) });
    expect(await deliver((_, response) => endless.pipe(response), { tool: small })).toMatchObject({
      outcome: 'ok',
      text: 'x'.repeat(256),
      omittedBytes: expect.any(Number),
    });
  });

  it.each([200, 202, 303, 401, 500])('with status %i shows no secret', async (status) => {
    const setup = withKey('p/w', [
      ['OTHER', 'another-long-secret'],
      ['REGION', 'eu'],
    ]);
    const { delivery, seen } = await send(
      answer(status, 'p/w p\\/w another-long-secret eu', { location: '/?k=p%2Fw' }),
      setup,
    );
    expect(seen[0]?.headers.authorization).toBe('Bearer p/w');
    expect(delivery.text).toContain('[redacted] [redacted] [redacted] eu');
    expect(delivery.text).not.toContain('p%2Fw');
  });

  it.each([226, 240, 250, 255])('shows no part of a secret that starts at byte %i of 256', async (offset) => {
    const secret = 'S'.repeat(40);
    const delivery = await deliver(answer(200, 'x'.repeat(offset) + secret + 'y'.repeat(999)), {
      ...withKey(secret),
      tool: small,
    });
    expect(delivery.text).not.toContain('S');
    expect(delivery.text.length).toBeLessThanOrEqual(256);
  });
});
