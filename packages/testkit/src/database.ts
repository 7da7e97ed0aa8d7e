import { randomBytes } from 'node:crypto';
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

async function query<Row>(url: string, sql: string, values?: unknown[]): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    // Several statements give a list of results.
    return [await client.query(sql, values)].flat().at(-1)?.rows as Row[];
  } finally {
    await client.end();
  }
}

/** Makes this the server on which the test processes started from now on create their databases. */
export async function adoptServer(url: string): Promise<void> {
  await query(url, `CREATE ROLE ${OWNER} LOGIN CREATEROLE PASSWORD ${pg.escapeLiteral(new URL(url).password)}`);
  process.env.KEELSON_TEST_POSTGRES = url;
}

/** An empty database, without migrations. */
export async function createDatabase(): Promise<TestDatabase> {
  const server = process.env.KEELSON_TEST_POSTGRES;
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
