import { randomInt } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';

/** Below the range from which systems give ports to outgoing connections, so that it is still free next time. */
const anyPort = (): number => randomInt(20_000, 32_000);

/** Listens on the same port at every start, because a run that waits keeps the addresses that it began with. */
export async function listenAsBefore(server: FastifyInstance, portFile: string): Promise<string> {
  const kept = Number(await readFile(portFile, 'utf8').catch(() => ''));
  for (;;) {
    const port = kept || anyPort();
    try {
      const url = await server.listen({ host: '127.0.0.1', port });
      if (!kept) await writeFile(portFile, String(port), { flush: true });
      return url;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      if (kept)
        throw new Error(
          `The demo's port ${kept} is taken. Free it, or delete ${portFile} to move; cancel its waiting runs then`,
        );
    }
  }
}
