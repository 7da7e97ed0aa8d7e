import { once } from 'node:events';
import { constants, open, stat } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { poll } from './poll.ts';

type Unlock = () => Promise<void>;

/** A holder that is shutting down gets this long to finish. */
const PATIENCE_MS = 2_000;

/** The flag of macOS and the BSDs that takes a `flock` while opening, for which Node has no name. */
const O_EXLOCK = 0x20;

function lockFile(directory: string): Promise<Unlock> {
  const flags = constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK;
  return open(join(directory, 'lock'), flags, 0o600).then((file) => () => file.close());
}

/** Node has no `flock` on Linux, but a name among the abstract sockets is just as exclusive. */
async function lockName(directory: string): Promise<Unlock> {
  const { dev, ino } = await stat(directory, { bigint: true });
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(`\0keelson-${dev}-${ino}`), 'listening');
  return () => new Promise((resolve) => server.close(() => resolve()));
}

/** The kernel holds this lock, so it ends with its process and cannot go stale. */
export async function lockDirectory(directory: string): Promise<Unlock> {
  const lock = process.platform === 'linux' ? lockName : lockFile;
  const unlock = await poll(PATIENCE_MS, () =>
    lock(directory).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EADDRINUSE' && error.code !== 'EAGAIN') throw error;
      return undefined;
    }),
  );
  if (unlock) return unlock;
  throw new Error(`Another Keelson is already running on ${directory}. Stop it, or choose another data folder.`);
}
