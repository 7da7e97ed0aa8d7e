import { randomBytes } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export interface TestDatabase {
  /** Logs in as the owner, who may create roles but is no superuser, as on managed PostgreSQL. */
  url: string;
  /** Logs in as the superuser, whom row-level security does not bind. */
  adminUrl: string;
  /** Runs as the superuser, on a connection of its own. */
  query: <Row = Record<string, unknown>>(sql: string, values?: unknown[]) => Promise<Row[]>;
  drop(): Promise<void>;
}

/** Roles belong to the whole server, and from PostgreSQL 16 only their creator may grant them. So one login owns all. */
const OWNER = 'keelson_owner';

export async function query<Row>(url: string, sql: string, values?: unknown[]): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    // Several statements give a list of results.
    return [await client.query(sql, values)].flat().at(-1)?.rows as Row[];
  } finally {
    await client.end();
  }
}

/** Readies a new server for `createDatabase`. */
export async function createOwner(url: string): Promise<void> {
  await query(url, `CREATE ROLE ${OWNER} LOGIN CREATEROLE PASSWORD ${pg.escapeLiteral(new URL(url).password)}`);
}

/** A folder for a server of PostgreSQL. Root's own temporary folder may be closed to the account that runs it. */
export const serverFolder = (prefix: string): Promise<string> =>
  mkdtemp(join(process.getuid?.() === 0 ? '/tmp' : tmpdir(), prefix));

/** An empty database, without migrations. */
export async function createDatabase(server = process.env.KEELSON_TEST_POSTGRES): Promise<TestDatabase> {
  if (!server) throw new Error("No PostgreSQL was started for the tests; run vitest from the repository's root");
  const name = `test_${randomBytes(8).toString('hex')}`;
  await query(server, `CREATE DATABASE ${name} OWNER ${OWNER}`);
  const adminUrl = new URL(name, server).href;
  return {
    url: Object.assign(new URL(adminUrl), { username: OWNER }).href,
    adminUrl,
    query: (sql, values) => query(adminUrl, sql, values),
    drop: async () => {
      await query(server, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    },
  };
}
