import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Proxy {
  /** The server's URL, by way of the proxy. */
  url: string;
  /** Sends new connections to the port that the server has now. Without a URL they are refused. */
  redirect(serverUrl: string | undefined): void;
  cutConnections(): void;
  stop(): Promise<void>;
}

/** Passes the data of one connection on, in both directions. */
type Relay = (client: Socket, server: Socket) => void;

const passThrough: Relay = (client, server) => void client.pipe(server).pipe(client);

/** A TCP proxy on loopback, which keeps its address while the server behind it comes and goes. */
export async function startProxy(serverUrl: string, relay = passThrough): Promise<Proxy> {
  let target: URL | undefined = new URL(serverUrl);
  const clients = new Set<Socket>();
  const proxy = createServer({ noDelay: true }, (client) => {
    client.on('error', () => {});
    if (!target) return void client.resetAndDestroy();
    const server = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    server.on('error', () => {}).on('close', () => client.destroySoon());
    clients.add(client);
    client.on('close', () => {
      clients.delete(client);
      server.end().resume();
    });
    relay(client, server);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const cutConnections = (): void => clients.forEach((client) => client.destroy());
  return {
    url: Object.assign(new URL(serverUrl), { port: (proxy.address() as AddressInfo).port }).href,
    redirect: (url) => void (target = url === undefined ? undefined : new URL(url)),
    cutConnections,
    stop: async () => {
      cutConnections();
      await once(proxy.close(), 'close');
    },
  };
}
