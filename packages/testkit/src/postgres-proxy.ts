import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { gate, type Gate } from './gate.ts';

export interface PostgresProxy {
  /** The database's URL, by way of the proxy. */
  url: string;
  /**
   * Lets the next statement that contains the bytes run to its end, then cuts its connection instead of answering.
   * A prepared statement's text travels only once, so match its name or one of its values.
   */
  loseNextAnswer(bytes: string | Buffer): Promise<void>;
  cutConnections(): void;
  stop(): Promise<void>;
}

interface Trap {
  bytes: Buffer;
  sprung: Gate;
}

/** How `ReadyForQuery` begins. The server sends it last, after any commit, with one more byte for its status. */
const READY_FOR_QUERY = Buffer.from('Z\0\0\0\x05', 'latin1');

function relay(client: Socket, server: Socket, traps: Trap[]): void {
  let trap: Trap | undefined;
  let unanswered = Buffer.alloc(0);
  let swallowed = Buffer.alloc(0);
  client.on('data', (chunk) => {
    unanswered = Buffer.concat([unanswered, chunk]);
    const index = trap ? -1 : traps.findIndex(({ bytes }) => unanswered.includes(bytes));
    if (index >= 0) [trap] = traps.splice(index, 1);
    server.write(chunk);
  });
  server.on('data', (chunk) => {
    unanswered = Buffer.alloc(0);
    if (!trap) return void client.write(chunk);
    swallowed = Buffer.concat([swallowed, chunk]);
    if (swallowed.subarray(-6, -1).equals(READY_FOR_QUERY)) server.destroy();
  });
  client.on('error', () => {}).on('close', () => server.end());
  server
    .on('error', () => {})
    .on('close', () => {
      client.destroySoon();
      trap?.sprung.open();
    });
}

export async function startPostgresProxy(databaseUrl: string): Promise<PostgresProxy> {
  const target = new URL(databaseUrl);
  const traps: Trap[] = [];
  const clients = new Set<Socket>();
  const proxy = createServer({ noDelay: true }, (client) => {
    clients.add(client.on('close', () => clients.delete(client)));
    relay(client, connect({ host: target.hostname, port: Number(target.port), noDelay: true }), traps);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const cutConnections = (): void => clients.forEach((client) => client.destroy());
  return {
    url: Object.assign(new URL(target), { port: (proxy.address() as AddressInfo).port }).href,
    loseNextAnswer: (bytes) => {
      const sprung = gate();
      traps.push({ bytes: Buffer.from(bytes), sprung });
      return sprung;
    },
    cutConnections,
    stop: async () => {
      cutConnections();
      await once(proxy.close(), 'close');
    },
  };
}
