import { once } from 'node:events';
import { createServer } from 'node:net';

/** Fails before anything slow has started, and before Nest would log the same in its own way. */
export async function requireFreePort(host: string, port: number): Promise<void> {
  const server = createServer();
  await once(server.listen({ host, port }), 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw new Error(`Cannot listen on ${host}:${port}: ${error.message}`);
    throw new Error(`The port ${port} is already in use. Stop what listens there, or choose another with --port`);
  });
  await once(server.close(), 'close');
}
