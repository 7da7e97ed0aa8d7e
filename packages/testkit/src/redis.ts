import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort } from '@keelson/local';
import { Program, retryTakenPort } from './program.ts';

export interface TestRedis {
  url: string;
  stop(): Promise<void>;
}

const binary = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => [join(folder, 'redis-server'), join(folder, 'valkey-server')])
  .find(existsSync);

export const hasRedis: boolean = binary !== undefined;

/** An empty server that keeps nothing on disk. */
export async function startRedis(): Promise<TestRedis> {
  if (!binary) throw new Error('Neither redis-server nor valkey-server is on the PATH');
  return retryTakenPort(async () => {
    const port = await freePort();
    const server = new Program(binary, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], { cwd: tmpdir() });
    await server.until(() => server.output.includes('Ready to accept connections'));
    return { url: `redis://127.0.0.1:${port}`, stop: () => server.kill() };
  });
}
