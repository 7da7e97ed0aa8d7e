import { rm } from 'node:fs/promises';
import { delimiter } from 'node:path';
import { startPostgres } from '@keelson/local';
import { createOwner, query, serverFolder } from './database.ts';

/** The folder with the programs of a PostgreSQL that has pgvector. */
export const pgvectorPrograms: string | undefined = process.env.KEELSON_TEST_PGVECTOR;

/** A server whose new databases have the extension. The other tests run without it, as most installations do. */
export async function startPgvector(): Promise<{ url: string; stop(): Promise<void> }> {
  const directory = await serverFolder('keelson-pgvector-');
  const { PATH } = process.env;
  process.env.PATH = `${pgvectorPrograms}${delimiter}${PATH}`;
  const postgres = await startPostgres({ directory }).finally(() => (process.env.PATH = PATH));
  await createOwner(postgres.url);
  await query(new URL('template1', postgres.url).href, 'CREATE EXTENSION vector');
  return {
    url: postgres.url,
    async stop(): Promise<void> {
      await postgres.stop();
      await rm(directory, { recursive: true, force: true });
    },
  };
}
