import { createServer } from 'node:net';

// Below Linux's ephemeral range, so an outgoing connection cannot take a port between the probe and its use.
const PORTS = { first: 21000, last: 21999 };

let nextPort = PORTS.first;

const isFree = (port: number): Promise<boolean> =>
  new Promise((resolve) => {
    const probe = createServer().once('error', () => resolve(false));
    probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });

export async function freePort(): Promise<number> {
  while (nextPort <= PORTS.last) {
    const port = nextPort++;
    if (await isFree(port)) return port;
  }
  throw new Error(`no free port in ${PORTS.first}-${PORTS.last}`);
}
