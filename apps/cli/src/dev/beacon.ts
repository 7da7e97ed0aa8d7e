import { once } from 'node:events';
import { chmod, mkdir, readdir, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

export interface DevServer {
  url: string;
  apiKey: string;
}

/** A server that was suspended accepts connections and says nothing. */
const ANSWER_TIMEOUT_MS = 3000;

const folder = (): string => join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'keelson');

/**
 * Lets this user's commands find the server. It is a socket, because a file would outlive a `kill -9` and send the
 * key to whatever took the port next.
 */
export async function announce(server: DevServer): Promise<{ stop(): Promise<void> }> {
  await mkdir(folder(), { recursive: true });
  await chmod(folder(), 0o700);
  // This process holds the port, so a socket of that name is a dead one's.
  const path = join(folder(), `${new URL(server.url).port}.sock`);
  await rm(path, { force: true });
  const beacon = createServer((socket) =>
    socket.on('error', () => {}).end(JSON.stringify(server), () => socket.destroy()),
  );
  await once(beacon.listen(path), 'listening');
  return { stop: () => new Promise((resolve) => beacon.close(() => resolve())) };
}

export async function findDevServers(): Promise<DevServer[]> {
  const names = await readdir(folder()).catch(() => []);
  const answers = names.map((name) => {
    const socket = connect({ path: join(folder(), name), timeout: ANSWER_TIMEOUT_MS });
    return json(socket.on('timeout', () => socket.destroy())).catch(() => []);
  });
  return (await Promise.all(answers)).flat() as DevServer[];
}
