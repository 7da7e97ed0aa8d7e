import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SERVER_ENVIRONMENT, type Cluster } from './cluster.ts';
import { freePort } from './free-port.ts';
import { poll } from './poll.ts';
import { readPostmaster } from './postmaster.ts';
import { tether } from './tether.ts';

/** Server parameters by their names in `postgresql.conf`. */
export type Settings = Record<string, string | number>;

/** As for `pg_ctl stop`. Neither waits for clients to leave, and `immediate` writes no checkpoint, like a crash. */
const STOP_SIGNALS = { fast: 'SIGINT', immediate: 'SIGQUIT' } as const;
export type StopMode = keyof typeof STOP_SIGNALS;

interface Server {
  port: number;
  stop(mode?: StopMode): Promise<void>;
}

/** Recovery after a crash replays the write-ahead log first. */
const START_TIMEOUT_MS = 120_000;
const RETRY_FOR_MS = 10_000;

/** Another process took the port, or the children of a killed server have yet to notice its death. */
const PASSING_FAILURE = /could not bind|shared memory block .* is still in use/;

const hasExited = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

function spawnServer({ path, bin, account, logFile }: Cluster, settings: Settings): ChildProcess {
  const flags = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const log = openSync(logFile, 'w', 0o600);
  // In a process group of its own it misses the terminal's Ctrl-C, and stays up while its clients finish.
  const child = spawn(join(bin, 'postgres'), ['-D', path, ...flags], {
    ...account,
    cwd: '/',
    env: SERVER_ENVIRONMENT,
    detached: true,
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  tether(child, 'INT');
  return child;
}

async function stopServer(child: ChildProcess, mode: StopMode = 'fast'): Promise<void> {
  if (hasExited(child)) return;
  child.kill(STOP_SIGNALS[mode]);
  await once(child, 'exit');
}

async function becomesReady(child: ChildProcess, cluster: Cluster): Promise<boolean> {
  await once(child, 'spawn');
  const outcome = await poll(START_TIMEOUT_MS, async () => {
    if (hasExited(child)) return 'exited';
    const { pid, ready } = await readPostmaster(cluster.path);
    return ready && pid === child.pid && 'ready';
  });
  return outcome === 'ready';
}

export async function startServer(cluster: Cluster, settings: Settings): Promise<Server> {
  const deadline = performance.now() + RETRY_FOR_MS;
  for (;;) {
    const port = await freePort();
    const loopbackOnly = { listen_addresses: '127.0.0.1', unix_socket_directories: '', port };
    const child = spawnServer(cluster, { ...settings, ...loopbackOnly });
    if (await becomesReady(child, cluster)) return { port, stop: (mode) => stopServer(child, mode) };
    await stopServer(child);
    const log = await readFile(cluster.logFile, 'utf8');
    if (!PASSING_FAILURE.test(log) || performance.now() > deadline) {
      throw new Error(`PostgreSQL did not start. The end of ${cluster.logFile}:\n${log.slice(-2_000)}`);
    }
  }
}
