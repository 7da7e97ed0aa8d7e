import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { build } from 'rolldown';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { isRoot, serverAccount } from './account.ts';
import { chooseInstallation, findInstallations } from './binaries.ts';
import { startPostgres } from './index.ts';
import { readPostmaster } from './postmaster.ts';

let directory;
let servers;

beforeEach(async () => {
  directory = await realpath(await mkdtemp('/tmp/keelson-local-'));
  servers = [];
});

afterEach(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await rm(directory, { recursive: true, force: true });
});

async function start(options = {}) {
  const server = await startPostgres({ directory, ...options });
  servers.push(server);
  return server;
}

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

const writeNote = (url) => query(url, `CREATE TABLE notes AS SELECT 'kept' AS note`);
const readNote = async (url) => (await query(url, 'TABLE notes'))[0].note;
const pidFile = () => join(directory, 'postgres', 'postmaster.pid');
const serverPid = async () => (await readPostmaster(join(directory, 'postgres'))).pid;

/** A process that leads its own group, as a command at a terminal does, and uses its database while stopping. */
async function startParent() {
  const library = join(directory, 'local.mjs');
  const input = fileURLToPath(new URL('index.ts', import.meta.url));
  await build({ input, platform: 'node', output: { file: library } });
  const script = `
    import pg from 'pg';
    import { startPostgres } from ${JSON.stringify(library)};
    const { url, stop } = await startPostgres({ directory: ${JSON.stringify(directory)} });
    process.on('SIGINT', () => setTimeout(async () => {
      const pool = new pg.Pool({ connectionString: url });
      await pool.query("CREATE TABLE notes AS SELECT 'written while stopping' AS note");
      await pool.end();
      await stop();
    }, 300));
    console.log(url);`;
  const parent = spawn(process.execPath, ['--input-type=module', '-e', script], {
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void parent.kill('SIGKILL'));
  const [url] = await once(createInterface(parent.stdout), 'line');
  return { parent, url };
}

test('serves on loopback only, durably, behind a private password', async () => {
  const { url } = await start({ settings: { max_connections: 17, listen_addresses: '*' } });
  const names = ['fsync', 'listen_addresses', 'max_connections', 'unix_socket_directories'];
  const values = await Promise.all(names.map(async (name) => (await query(url, `SHOW ${name}`))[0][name]));
  expect(values).toEqual(['on', '127.0.0.1', '17', '']);
  expect((await stat(join(directory, 'postgres.password'))).mode & 0o777).toBe(0o600);
  await expect(query(url.replace(/:\w+@/, ':wrong@'), 'SELECT 1')).rejects.toThrow('password authentication failed');
});

test('refuses a second start while the first lives, and keeps the data for the next', async () => {
  const first = await start();
  await writeNote(first.url);
  await expect(start()).rejects.toThrow('Another Keelson is already running');
  expect(await readNote(first.url)).toBe('kept');
  await first.stop();
  expect(await readNote((await start()).url)).toBe('kept');
});

test('stops when its parent is killed', async () => {
  const { parent } = await startParent();
  parent.kill('SIGKILL');
  await expect.poll(() => existsSync(pidFile())).toBe(false);
});

test('recovers after the parent and the server were both killed, whoever has the process id now', async () => {
  const { parent, url } = await startParent();
  await writeNote(url);
  process.kill(await serverPid(), 'SIGKILL');
  parent.kill('SIGKILL');
  await writeFile(pidFile(), (await readFile(pidFile(), 'utf8')).replace(/^\d+/, String(process.pid)));
  expect(await readNote((await start()).url)).toBe('kept');
});

test('replaces a server that outlived its parent', async () => {
  const first = await start();
  await writeNote(first.url);
  await first.stop();
  const account = await serverAccount();
  const [{ bin }] = await findInstallations(account);
  const flags = ['-h', '127.0.0.1', '-k', '', '-p', new URL(first.url).port];
  const cluster = join(directory, 'postgres');
  const orphan = spawn(join(bin, 'postgres'), ['-D', cluster, ...flags], { ...account, cwd: '/', stdio: 'ignore' });
  onTestFinished(() => void orphan.kill('SIGINT'));
  await expect.poll(serverPid).toBe(orphan.pid);
  expect(await readNote((await start()).url)).toBe('kept');
  expect(await serverPid()).not.toBe(orphan.pid);
});

test('outlasts Ctrl-C until its parent has finished', async () => {
  const { parent } = await startParent();
  process.kill(-parent.pid, 'SIGINT');
  expect(await once(parent, 'exit')).toEqual([0, null]);
  expect(await readNote((await start()).url)).toBe('written while stopping');
});

test('shows why the server did not start, and frees the folder', async () => {
  await expect(start({ settings: { no_such_setting: 1 } })).rejects.toThrow('no_such_setting');
  await start();
});

test('explains a folder that the server cannot reach', async () => {
  await mkdir(join(directory, 'closed'), { mode: 0o600 });
  const starting = start({ directory: join(directory, 'closed', 'data') });
  await expect(starting).rejects.toThrow(isRoot() ? 'a folder above it is closed' : 'permission denied');
});

test('asks for the version that made the data', async () => {
  await mkdir(join(directory, 'postgres'));
  await writeFile(join(directory, 'postgres', 'PG_VERSION'), '99\n');
  await expect(start()).rejects.toThrow(/made by PostgreSQL 99.*apt-get install postgresql-99/s);
});

test('prefers the first installation, unless the data needs another', () => {
  const installations = [17, 15].map((major) => ({ bin: `/${major}`, major }));
  expect(chooseInstallation(installations, undefined).major).toBe(17);
  expect(chooseInstallation(installations, 15).major).toBe(15);
  expect(() => chooseInstallation([], undefined)).toThrow(/found none.*apt-get.*brew.*micromamba/s);
});
