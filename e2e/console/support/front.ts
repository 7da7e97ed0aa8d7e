import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { afterAll } from 'vitest';

/** An address to give a server as its public URL before it has a port. Set `target` to its own URL afterwards. */
export async function startFront() {
  const front = { url: '', target: '' };
  const server = createServer((socket) => {
    const { hostname, port } = new URL(front.target);
    pipeline(socket, connect(Number(port), hostname), socket, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => void server.close());
  return Object.assign(front, { url: `http://127.0.0.1:${server.address().port}` });
}
