import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Egress, readCapped, type EgressRequest } from './index.ts';

async function serve(answer: RequestListener = (_, response) => response.end('ok')) {
  const seen: { url?: string; headers: IncomingHttpHeaders; body: string; port?: number }[] = [];
  const server = createServer(async (request, response) => {
    const { url, headers, socket } = request;
    seen.push({ url, headers, port: socket.remotePort, body: await text(request) });
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { server, seen, port, url: `http://127.0.0.1:${port}` };
}

const redirecting = (status: number, location: string) =>
  serve(({ url }, response) =>
    url === '/' ? response.writeHead(status, { location }).end('moved') : response.end('ok'),
  );

function client(allow = ['127.0.0.1'], resolve = async () => ['127.0.0.1']) {
  const egress = new Egress({ allow, resolve });
  onTestFinished(() => egress.close());
  return (url: string, more: Partial<EgressRequest> = {}) =>
    egress.request({ url, method: 'GET', headers: {}, ...more });
}

const write = { method: 'POST', headers: { 'x-key': 'secret' }, body: 'payload' };

describe('a request', () => {
  it('goes to the resolved address under its own host name, on a connection that is kept', async () => {
    const { port, seen } = await serve();
    const request = client();
    for (let i = 0; i < 5; i++)
      expect(await (await request(`http://tool.test:${port}/a?b=c`, write)).body.text()).toBe('ok');
    expect(seen[0]).toMatchObject({ url: '/a?b=c', body: 'payload', headers: { host: `tool.test:${port}` } });
    expect(new Set(seen.map((each) => each.port)).size).toBeLessThan(3);
  });

  it('is not repeated when a kept connection drops', async () => {
    const { url, seen } = await serve((request, response) =>
      request.url === '/drop' ? request.socket.destroy() : response.end(),
    );
    const request = client();
    for (const method of ['GET', 'PUT', 'POST']) {
      await (await request(url)).body.dump();
      await expect(request(`${url}/drop`, { method })).rejects.toMatchObject({ kind: 'broken', sent: true });
    }
    expect(seen).toHaveLength(6);
  });

  it('is unsent when the name, the connection or TLS fails', async () => {
    const unsent = { kind: 'unreachable', sent: false };
    const { port, url, server } = await serve();
    await expect(
      client([], () => Promise.reject(new Error('no such name')))(`http://a.test:${port}`),
    ).rejects.toMatchObject(unsent);
    await expect(client([], async () => [])(`http://a.test:${port}`)).rejects.toMatchObject(unsent);
    await expect(client()(`https://a.test:${port}`, write)).rejects.toMatchObject(unsent);
    await once(server.close(), 'close');
    await expect(client()(url, write)).rejects.toMatchObject(unsent);
  });

  it('is refused when it is malformed', async () => {
    const { url } = await serve();
    const refused = { kind: 'refused', sent: false };
    await expect(client()('not a url')).rejects.toMatchObject(refused);
    await expect(client()(url.replace('http', 'ftp'))).rejects.toMatchObject(refused);
    await expect(client()(url, { headers: { a: 'b\r\nc: d' } })).rejects.toMatchObject(refused);
  });

  it('stays unsent after an abort while connecting', async () => {
    const { port, seen, server } = await serve();
    let answer!: (addresses: string[]) => void;
    const controller = new AbortController();
    const request = client(undefined, () => new Promise((resolve) => (answer = resolve)));
    const pending = request(`http://tool.test:${port}`, { ...write, signal: controller.signal });
    controller.abort();
    await expect(pending).rejects.toMatchObject({ kind: 'aborted', sent: false });
    answer(['127.0.0.1']);
    const [socket] = await once(server, 'connection');
    await once(socket, 'close');
    expect(seen).toEqual([]);
  });

  it('counts as sent after an abort while waiting for the answer', async () => {
    const controller = new AbortController();
    const { url } = await serve(() => controller.abort());
    await expect(client()(url, { signal: controller.signal })).rejects.toMatchObject({ kind: 'aborted', sent: true });
  });

  it('is not written after its send-by time', async () => {
    const { url, seen } = await serve();
    await expect(client()(url, { sendBy: Date.now() - 1 })).rejects.toMatchObject({ kind: 'aborted', sent: false });
    expect(seen).toEqual([]);
  });
});

describe('the guard at connect time', () => {
  it.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'tool.test'])('refuses %s', async (host) => {
    const { port, seen } = await serve();
    const request = client(['127.0.0.2']);
    for (const scheme of ['http', 'http', 'https']) {
      await expect(request(`${scheme}://${host}:${port}`)).rejects.toMatchObject({
        kind: 'refused',
        sent: false,
        message: expect.stringContaining('KEELSON_EGRESS_ALLOW'),
      });
    }
    expect(seen).toEqual([]);
  });

  it('checks each new answer for a name', async () => {
    const { port } = await serve((_, response) => response.setHeader('connection', 'close').end());
    const answers = ['127.0.0.1', '127.0.0.2'];
    const request = client(undefined, async () => answers.splice(0, 1));
    await (await request(`http://tool.test:${port}`)).body.dump();
    await expect(request(`http://tool.test:${port}`)).rejects.toMatchObject({ kind: 'refused' });
  });

  it('checks the target of a redirect', async () => {
    const inner = await serve();
    const { port } = await redirecting(302, inner.url);
    await expect(client(['tool.test'])(`http://tool.test:${port}`)).rejects.toMatchObject({
      kind: 'refused',
      sent: true,
    });
    expect(inner.seen).toEqual([]);
  });
});

describe('a redirect', () => {
  it('carries no header to another origin, nor onward from there', async () => {
    const other = await redirecting(302, '/next');
    const { url } = await redirecting(302, other.url);
    expect(await client()(url, { headers: write.headers })).toMatchObject({ status: 200, redirected: true });
    expect(other.seen.map(({ headers }) => headers['x-key'])).toEqual([undefined, undefined]);
  });

  it.each([307, 308])('repeats a write after %i on the same origin only', async (status) => {
    const same = await redirecting(status, '/next');
    expect((await client()(same.url, write)).status).toBe(200);
    expect(same.seen[1]).toMatchObject({ url: '/next', body: 'payload', headers: write.headers });
    expect((await client()((await redirecting(status, same.url)).url, write)).status).toBe(status);
    expect(same.seen).toHaveLength(2);
  });

  it.each([301, 302, 303])('is handed back when %i answers a write', async (status) => {
    const { url, seen } = await redirecting(status, '/next');
    expect(await (await client()(url, write)).body.text()).toBe('moved');
    expect(seen).toHaveLength(1);
  });

  it.each([
    ['/', 6],
    ['about:blank', 1],
    ['http://', 1],
  ])('to %s is handed back after %i requests', async (location, count) => {
    const { url, seen } = await redirecting(302, location);
    expect((await client()(url)).status).toBe(302);
    expect(seen).toHaveLength(count);
  });
});

describe('a capped read', () => {
  it.each([
    [2, 'ok', false],
    [1, 'o', true],
  ])('of %i bytes gives %j', async (cap, expected, cut) => {
    const { body } = await client()((await serve()).url);
    expect(await readCapped(body, cap)).toEqual({ bytes: Buffer.from(expected), cut });
  });

  it('hangs up on a body that does not end', async () => {
    let closed: Promise<unknown> | undefined;
    const { url } = await serve((_, response) => {
      closed = once(response, 'close');
      response.write('x'.repeat(5000));
    });
    expect((await readCapped((await client()(url)).body, 1000)).bytes).toHaveLength(1000);
    await closed;
  });

  it('rejects when the body breaks off', async () => {
    const { url } = await serve((_, response) => response.write('half', () => response.destroy()));
    await expect(readCapped((await client()(url)).body, 1000)).rejects.toThrow('closed');
  });
});
