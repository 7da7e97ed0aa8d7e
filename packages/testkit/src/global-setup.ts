import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { tmpdir } from 'node:os';
import { startPostgres } from '@keelson/local';
import { adoptServer } from './database.ts';

/** Starts the one PostgreSQL of a test run, and returns what removes it. */
export default async function setup(): Promise<() => Promise<void>> {
  // Root's own temporary folder may be closed to the account that runs the server.
  const directory = await mkdtemp(join(process.getuid?.() === 0 ? '/tmp' : tmpdir(), 'keelson-test-'));
  const postgres = await startPostgres({ directory, settings: { max_connections: 500 } });
  await adoptServer(postgres.url);
  return async () => {
    await postgres.stop();
    await rm(directory, { recursive: true, force: true });
  };
}
