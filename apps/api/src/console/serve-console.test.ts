import { hash } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fastify } from 'fastify';
import { expect, it, onTestFinished } from 'vitest';
import { serveConsole } from './serve-console.ts';

async function served(files) {
  const parent = await mkdtemp(join(tmpdir(), 'keelson-console-'));
  onTestFinished(() => rm(parent, { recursive: true }));
  const folder = join(parent, 'console');
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  const server = fastify();
  await serveConsole(server, folder, false);
  return (url, headers = {}) => server.inject({ url, headers: { accept: 'text/html', ...headers } });
}

it("allows a page's own inline scripts and no others", async () => {
  const get = await served({ 'index.html': '<script src="/a.js"></script><script>go()</script>' });
  const { headers } = await get('/');
  const scripts = headers['content-security-policy'].split('; ').at(-1);
  expect(scripts).toBe(`script-src 'self' 'sha256-${hash('sha256', 'go()', 'base64')}'`);
  expect(headers['cache-control']).toBe('no-cache');
});

it('serves folders with a slash, and a page for what is missing outside the API', async () => {
  const get = await served({ 'runs/index.html': 'Runs', '404.html': 'Lost', '../outside.txt': 'Private' });
  expect((await get('/runs?a=1')).headers.location).toBe('/runs/?a=1');
  expect((await get('/runs/?a=1')).body).toBe('Runs');
  for (const path of ['/nothing/', '/..%2Foutside.txt'])
    expect(await get(path)).toMatchObject({ statusCode: 404, body: 'Lost' });
  expect((await get('/v1/nothing')).headers['content-type']).toContain('json');
});

it('serves hashed assets for good, compressed where the build has done that', async () => {
  const get = await served({ '_next/static/[a].js': 'go()', '_next/static/[a].js.gz': gzipSync('go()') });
  expect((await get('/_next/static/%5Ba%5D.js', { 'accept-encoding': 'br, gzip' })).headers).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });
});

it('does without the folder', async () => {
  expect((await (await served({}))('/')).statusCode).toBe(404);
});
