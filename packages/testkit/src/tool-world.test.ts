import { afterAll, expect, test } from 'vitest';
import { dropConnection, eventually, hang, reply, ToolWorld } from './index.ts';

const world = await ToolWorld.start();
afterAll(() => world.stop());

test('records each delivery without losing digits', async () => {
  const { url, calls } = world.serve(() => ({ status: 404 }));
  const response = await fetch(`${url}/orders`, { method: 'POST', body: '{"id":9007199254740993}' });
  expect([response.status, await response.json()]).toEqual([200, { status: 404 }]);
  await fetch(`${url}?id=7`);
  expect(calls).toMatchObject([
    { method: 'POST', path: '/orders', args: { id: 9007199254740993n } },
    { method: 'GET', path: '', args: { id: '7' } },
  ]);
});

test('fails in the way that the handler chooses', async () => {
  const busy = reply({ status: 503, body: 'Busy', headers: { 'Content-Type': 'text/html' } });
  const { url, calls } = world.serve((_, index) => [busy, dropConnection(), hang()][index]);
  const response = await fetch(url);
  expect([response.status, response.headers.get('content-type')]).toEqual([503, 'text/html']);
  await expect(fetch(url, { method: 'POST' })).rejects.toThrow('fetch failed');

  const client = new AbortController();
  const hanging = fetch(url, { signal: client.signal });
  await eventually(() => calls.length === 3);
  client.abort();
  await expect(hanging).rejects.toThrow('aborted');
  await eventually(() => calls[2].signal.aborted);
});
