import { hash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';

/** The key that Prisma's own `migrate` locks, as the table below is the one that it keeps. */
const MIGRATION_LOCK = 72_707_369;

const HISTORY_TABLE = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, migration_name varchar(255) NOT NULL, logs text,
    started_at timestamptz NOT NULL DEFAULT now(), finished_at timestamptz, rolled_back_at timestamptz,
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

const RECORD = `
  INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, now(), 1)`;

/** What PostgreSQL says of a role that another transaction has only just made or granted. */
const ROLE_RACE = /^(22023|42704|23505)$/;

async function applyMissing(databaseUrl: string, directory: string): Promise<void> {
  const entries = await readdir(directory, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  const client = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: 10_000 });
  await client.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${HISTORY_TABLE}`);
    const { rows } = await client.query<{ name: string; checksum: string }>(
      'SELECT migration_name AS name, checksum FROM _prisma_migrations',
    );
    for (const name of names.toSorted()) {
      // A checkout on Windows may have other line endings.
      const sql = (await readFile(join(directory, name, 'migration.sql'), 'utf8')).replaceAll('\r\n', '\n');
      const checksum = hash('sha256', sql);
      const applied = rows.find((row) => row.name === name);
      if (applied?.checksum === checksum) continue;
      if (applied) throw new Error(`The migration ${name} differs from the one that this database was made with`);
      await client.query(sql);
      await client.query(RECORD, [randomUUID(), checksum, name]);
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

/**
 * Applies the migrations that the database lacks, all or none. Processes that start together take turns, but no lock
 * spans the databases of a cluster, which share its roles: whoever loses that race finds them there on a second try.
 */
export async function migrate(databaseUrl: string, directory: string): Promise<void> {
  try {
    await applyMissing(databaseUrl, directory);
  } catch (error) {
    if (!(error instanceof pg.DatabaseError && ROLE_RACE.test(error.code ?? ''))) throw error;
    await applyMissing(databaseUrl, directory);
  }
}
