import { hash, randomBytes } from 'node:crypto';
import { decodeJwt } from 'jose';
import { describe, expect, it } from 'vitest';
import { answer, deliver, received, refusal, send, store } from '../../test/http.ts';

const VALUES = ['blue', ['blue', 'black'], { R: 100, G: 200 }];

const withColor = (color: unknown, parameter: object, path = '/') => ({
  path,
  http: { method: 'GET', parameters: { color: parameter } },
  call: { args: { color } },
});

const asForm = ({ bytes, headers }) =>
  new Response(bytes, { headers: { 'content-type': headers['content-type'] } }).formData();

describe('a parameter', () => {
  it.each([
    ['simple', false, ['blue', 'blue,black', 'R,100,G,200']],
    ['simple', true, ['blue', 'blue,black', 'R=100,G=200']],
    ['label', false, ['.blue', '.blue,black', '.R,100,G,200']],
    ['label', true, ['.blue', '.blue.black', '.R=100.G=200']],
    ['matrix', false, [';color=blue', ';color=blue,black', ';color=R,100,G,200']],
    ['matrix', true, [';color=blue', ';color=blue;color=black', ';R=100;G=200']],
  ])('in the path has the style %s, explode %s', async (style, explode, expected) => {
    const seen = await Promise.all(
      VALUES.map((value) => received(withColor(value, { in: 'path', style, explode }, '/{color}'))),
    );
    expect(seen.map(({ url }) => url.slice(1))).toEqual(expected);
  });

  it.each([
    [{ style: 'form' }, ['color=blue', 'color=blue&color=black', 'R=100&G=200']],
    [{ explode: false }, ['color=blue', 'color=blue,black', 'color=R,100,G,200']],
    [{ style: 'spaceDelimited' }, ['color=blue', 'color=blue%20black', 'color=R%20100%20G%20200']],
    [{ style: 'pipeDelimited' }, ['color=blue', 'color=blue%7Cblack', 'color=R%7C100%7CG%7C200']],
    [
      { style: 'deepObject' },
      ['color=blue', 'color%5B0%5D=blue&color%5B1%5D=black', 'color%5BR%5D=100&color%5BG%5D=200'],
    ],
    [{ json: true }, VALUES.map((value) => `color=${encodeURIComponent(JSON.stringify(value))}`)],
  ])('in the query is spelt %j', async (spelling, expected) => {
    const seen = await Promise.all(VALUES.map((value) => received(withColor(value, { in: 'query', ...spelling }))));
    expect(seen.map(({ url }) => url.slice(2))).toEqual(expected);
  });

  it.each(['../admin', 'a&b=c', '--force', '; rm x', 'a,b', '%0d%0a#?'])(
    'of %j stays one value everywhere',
    async (value) => {
      const parameters = {
        p: { in: 'path' },
        q: { in: 'query' },
        h: { in: 'header', name: 'X-Note' },
        c: { in: 'cookie' },
      };
      const { url, headers, body } = await received({
        path: '/orders/{p}/lines',
        http: { parameters, body: { type: 'form' }, headers: { Cookie: 'session=1' } },
        call: { args: { p: value, q: value, h: value, c: value, f: value } },
      });
      const [path, query] = url.split('?');
      expect(path.split('/').map(decodeURIComponent)).toEqual(['', 'orders', value, 'lines']);
      expect([...new URLSearchParams(query), ...new URLSearchParams(body)]).toEqual([
        ['q', value],
        ['f', value],
      ]);
      expect(headers['x-note']).toBe(value);
      expect(headers.cookie.split('; ').map(decodeURIComponent)).toEqual(['session=1', `c=${value}`]);
    },
  );

  it.each([
    ['a\r\nX-Admin: 1', { in: 'header' }],
    ['é', { in: 'header' }],
    [['a,b', 'c'], { in: 'header' }],
    [['a|b'], { in: 'query', style: 'pipeDelimited' }],
    [{ 'a][b': 1 }, { in: 'query', style: 'deepObject' }],
    [{ ORG: 2 }, { in: 'query', style: 'form' }],
    [['a.b'], { in: 'path', style: 'label', explode: true }],
    ['.', { in: 'path', style: 'label' }],
    [[], { in: 'path' }],
    [['..'], { in: 'path' }],
  ])('of %j is refused as %j, where it would not', async (value, parameter) => {
    const path = parameter.in === 'path' ? '/x/{color}' : '/?org=1';
    expect(await refusal(withColor(value, parameter, path))).toMatchObject({
      transient: false,
      text: expect.stringContaining('color'),
    });
  });

  it('that is a secret reaches the query, and no result', async () => {
    const { seen, delivery } = await send(({ url }, response) => response.end(url), {
      http: { method: 'GET', query: { key: { secret: 'KEY' } } },
      call: { secrets: new Map([['KEY', 'a/b&c']]), args: { key: 'mine' } },
    });
    expect([seen[0].url, delivery.text]).toEqual(['/?key=a%2Fb%26c', '/?key=[redacted]']);
  });
});

describe('a body', () => {
  it.each([
    [{ type: 'json' }, 'application/json', '{"list":[1,2]}'],
    [{ from: 'list' }, 'application/json', '[1,2]'],
    [{ from: 'absent' }, undefined, ''],
    [{ type: 'none' }, undefined, ''],
    [{ type: 'form' }, 'application/x-www-form-urlencoded', 'list=1&list=2'],
    [{ type: 'form', fields: { list: { explode: false } } }, 'application/x-www-form-urlencoded', 'list=1,2'],
  ])('of %j leaves out the parameters', async (body, type, expected) => {
    const http = { body, parameters: { id: { in: 'path' } } };
    const seen = await received({ path: '/{id}', http, call: { args: { id: 7, list: [1, 2] } } });
    expect([seen.url, seen.headers['content-type'], seen.body]).toEqual(['/7', type, expected]);
  });

  it('that is a form has no field set by another', async () => {
    const http = { body: { type: 'form', fields: { extra: { explode: true } } } };
    const tool = { input: { properties: { amount: {}, extra: {} } } };
    expect((await refusal({ http, tool, call: { args: { extra: { amount: 9 } } } })).text).toContain(
      'cannot set "amount"',
    );
  });
});

describe('a file', async () => {
  const bytes = randomBytes(10_001);
  const known = await store.known(bytes, 'image/png', 'a"b.png');
  const [id] = known;
  const passing = (args: object, http: object) => ({ http, call: { args, files: new Map([known]) } });

  it('is the raw body, also after a redirect, and is covered by the token', async () => {
    const { seen } = await send(
      ({ url }, response) => response.writeHead(url === '/' ? 307 : 200, { location: '/moved' }).end(),
      passing({ scan: id }, { body: { type: 'raw', from: 'scan' }, files: ['scan'], signed: true }),
    );
    expect(seen.map((request) => request.bytes.equals(bytes))).toEqual([true, true]);
    expect(seen[1].headers).toMatchObject({ 'content-type': 'image/png', 'content-length': '10001' });
    expect(decodeJwt(seen[1].headers['keelson-token']).argsHash).toBe(hash('sha256', bytes, 'base64url'));
  });

  it('is a part of a multipart body, beside fields that cannot break out of theirs', async () => {
    const args = { scans: [id, id], 'a"\r\nb': '\r\n--x--', meta: { pages: 2 } };
    const form = await asForm(
      await received(
        passing(args, { body: { type: 'multipart', fields: { scans: { explode: true } } }, files: ['scans'] }),
      ),
    );
    const [first, second, ...fields] = [...form.values()];
    expect([first.name, first.type, second.size, fields]).toEqual([
      'a"b.png',
      'image/png',
      10_001,
      ['\r\n--x--', '{"pages":2}'],
    ]);
    expect(Buffer.from(await first.arrayBuffer()).equals(bytes)).toBe(true);
  });

  it('is base64 in JSON, only where the tool says', async () => {
    const { body } = await received(
      passing({ note: id, attachments: [{ content: id }] }, { files: ['attachments.content'] }),
    );
    expect(JSON.parse(body)).toEqual({ note: id, attachments: [{ content: bytes.toString('base64') }] });
  });

  it('that the run does not know stops the call', async () => {
    const [other] = await store.known('Of another run');
    expect(await refusal(passing({ scan: other }, { files: ['scan'] }))).toMatchObject({
      transient: false,
      text: expect.stringContaining('This run has no file'),
    });
  });

  it('is made of a short text on request, and never of an error', async () => {
    const http = { result: 'file' };
    const { text, files } = await deliver(answer(200, 'a,b', { 'content-type': 'text/csv' }), { http });
    expect([text, store.contentOf(files[0]).toString()]).toEqual(['', 'a,b']);
    expect(await deliver(answer(400, 'No such report'), { http })).toMatchObject({
      text: expect.stringContaining('No such report'),
    });
  });
});
