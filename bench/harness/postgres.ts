import { execFileSync } from 'node:child_process';
import { chownSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from './ports.ts';
import { findProgram } from './programs.ts';
import { startServer } from './servers.ts';

export interface Postgres {
  url: string;
  /** Tables, indexes and TOAST. The write-ahead log is left out, because it is recycled. */
  storedBytes: () => Promise<number>;
}

const SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  fsync: 'on',
  synchronous_commit: 'on',
  shared_buffers: '512MB',
  max_wal_size: '4GB',
};

const REMEDY =
  "Install the PostgreSQL server (Debian's or conda-forge's postgresql), or set PG_BIN to the directory of its programs.";

const outputOf = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { encoding: 'utf8' }).trim();

/** The server will not run as root. */
function serverAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  return { uid: Number(outputOf('id', '-u', 'postgres')), gid: Number(outputOf('id', '-g', 'postgres')) };
}

export async function queryNumber(url: string, sql: string): Promise<number> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    const { rows } = await client.query<[unknown]>({ text: sql, rowMode: 'array' });
    return Number(rows[0]?.[0]);
  } finally {
    await client.end();
  }
}

export async function startPostgres(dir: string): Promise<Postgres> {
  const bin = process.env.PG_BIN ?? outputOf(findProgram('pg_config', REMEDY), '--bindir');
  const initdb = findProgram('initdb', REMEDY, bin);
  const data = join(dir, 'postgres');
  const account = serverAccount();
  mkdirSync(data);
  if (account) chownSync(data, account.uid, account.gid);
  const initArgs = ['-D', data, '-U', 'bench', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'];
  execFileSync(initdb, initArgs, { cwd: data, stdio: 'pipe', ...account });

  const port = await freePort();
  const url = `postgres://bench@127.0.0.1:${port}/postgres`;
  const settings = Object.entries({ ...SETTINGS, port }).flatMap(([key, value]) => ['-c', `${key}=${value}`]);
  await startServer({
    name: 'postgres',
    command: findProgram('postgres', REMEDY, bin),
    args: ['-D', data, ...settings],
    cwd: data,
    ...account,
    ready: () => queryNumber(url, 'SELECT 1'),
  });
  return {
    url,
    storedBytes: () => queryNumber(url, 'SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables'),
  };
}
