import { rm } from 'node:fs/promises';
import { startPostgres } from '@keelson/local';
import { createOwner, serverFolder } from './database.ts';

/** Starts the one PostgreSQL of a test run, and returns what removes it. */
export default async function setup(): Promise<() => Promise<void>> {
  const directory = await serverFolder('keelson-test-');
  const postgres = await startPostgres({ directory, settings: { max_connections: 500 } });
  await createOwner(postgres.url);
  // The test processes started from now on create their databases there.
  process.env.KEELSON_TEST_POSTGRES = postgres.url;
  return async () => {
    await postgres.stop();
    await rm(directory, { recursive: true, force: true });
  };
}
