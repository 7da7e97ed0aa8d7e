import { randomBytes } from 'node:crypto';
import { mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { handOver, type Account } from './account.ts';
import { runProgram } from './run-program.ts';

/** One server's files, and who runs it with which binaries. */
export interface Cluster {
  path: string;
  passwordFile: string;
  logFile: string;
  bin: string;
  account: Account | undefined;
}

export const SUPERUSER = 'keelson';

/** The caller's `PG…` variables must not steer this server, and its log is read in English. */
export const SERVER_ENVIRONMENT: NodeJS.ProcessEnv = { PATH: '/usr/bin:/bin', LC_ALL: 'C' };

const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

/** The major version that made the cluster, if there is one. */
export function clusterMajor(path: string): Promise<number | undefined> {
  return readFile(join(path, 'PG_VERSION'), 'utf8').then(Number, (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return undefined;
  });
}

async function removeDrafts(prefix: string): Promise<void> {
  const drafts = (await readdir(dirname(prefix))).filter((name) => name.startsWith(basename(prefix)));
  for (const name of drafts) await rm(join(dirname(prefix), name), { recursive: true, force: true, maxRetries: 5 });
}

/** The cluster gets its name only when complete, so an interrupted first start leaves nothing half made. */
export async function createCluster({ path, passwordFile, bin, account }: Cluster): Promise<void> {
  await removeDrafts(`${path}-draft-`);
  const draft = await mkdtemp(`${path}-draft-`);
  await rm(passwordFile, { force: true });
  await writeFile(passwordFile, randomBytes(24).toString('hex'), { mode: 0o600, flush: true });
  await Promise.all([handOver(draft, account), handOver(passwordFile, account)]);
  const login = [`--username=${SUPERUSER}`, `--pwfile=${passwordFile}`, '--auth=scram-sha-256'];
  const text = ['--encoding=UTF8', `--locale=${LOCALE}`, '--lc-messages=C'];
  await runProgram(join(bin, 'initdb'), [...login, ...text, draft], { ...account, env: SERVER_ENVIRONMENT });
  await rename(draft, path);
}
