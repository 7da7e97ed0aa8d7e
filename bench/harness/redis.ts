import { execFileSync } from 'node:child_process';
import { freePort } from './ports.ts';
import { findProgram } from './programs.ts';
import { startServer } from './servers.ts';

export interface Redis {
  host: string;
  port: number;
}

const REMEDY = "Install Redis (Debian's or conda-forge's redis-server) and put it on the PATH.";

export async function startRedis(dir: string): Promise<Redis> {
  const server = findProgram('redis-server', REMEDY);
  const cli = findProgram('redis-cli', REMEDY);
  const host = '127.0.0.1';
  const port = await freePort();
  // Syncing every write holds a queued job to the same standard as a committed row.
  const settings = { bind: host, port, dir, save: '', appendonly: 'yes', appendfsync: 'always' };
  await startServer({
    name: 'redis',
    command: server,
    args: Object.entries(settings).flatMap(([key, value]) => [`--${key}`, String(value)]),
    ready: () => execFileSync(cli, ['-e', '-h', host, '-p', String(port), 'ping'], { stdio: 'pipe' }),
  });
  return { host, port };
}
