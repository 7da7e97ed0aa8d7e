import { mkdir, readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { admit, isRoot, serverAccount } from './account.ts';
import { chooseInstallation, findInstallations } from './binaries.ts';
import { clusterMajor, createCluster, SUPERUSER, type Cluster } from './cluster.ts';
import { lockDirectory } from './lock.ts';
import { retireOrphan } from './postmaster.ts';
import { startServer, type Settings, type StopMode } from './server.ts';

export interface PostgresOptions {
  /** Gets `postgres/`, `postgres.password` and `postgres.log`. The caller may keep files of its own beside them. */
  directory: string;
  settings?: Settings;
}

export interface LocalPostgres {
  /** Logs in as the superuser. The port is a new one at each start. */
  url: string;
  stop(mode?: StopMode): Promise<void>;
}

async function prepareCluster(directory: string): Promise<Cluster> {
  const path = join(directory, 'postgres');
  const account = await serverAccount(path);
  if (account) await admit(account, directory);
  const major = await clusterMajor(path);
  const { bin } = chooseInstallation(await findInstallations(account), major);
  const cluster = { path, passwordFile: `${path}.password`, logFile: `${path}.log`, bin, account };
  await (major === undefined ? createCluster(cluster) : retireOrphan(path));
  return cluster;
}

/** Runs a private PostgreSQL on loopback from the machine's own binaries, until `stop` or the end of this process. */
export async function startPostgres(options: PostgresOptions): Promise<LocalPostgres> {
  await mkdir(options.directory, { recursive: true, mode: isRoot() ? 0o711 : 0o700 });
  const directory = await realpath(options.directory);
  const unlock = await lockDirectory(directory);
  try {
    const cluster = await prepareCluster(directory);
    const password = await readFile(cluster.passwordFile, 'utf8');
    const server = await startServer(cluster, options.settings ?? {});
    let stopping: Promise<void> | undefined;
    return {
      url: `postgresql://${SUPERUSER}:${password}@127.0.0.1:${server.port}/postgres`,
      stop: (mode) => (stopping ??= server.stop(mode).finally(unlock)),
    };
  } catch (error) {
    await unlock();
    throw error;
  }
}
