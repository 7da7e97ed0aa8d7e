import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { poll } from './poll.ts';
import { askProgram } from './run-program.ts';

const SHUTDOWN_TIMEOUT_MS = 60_000;

const pidFile = (cluster: string): string => join(cluster, 'postmaster.pid');

/** What the server last wrote about itself. */
export async function readPostmaster(cluster: string): Promise<{ pid: number; ready: boolean }> {
  const lines = (await readFile(pidFile(cluster), 'utf8').catch(() => '')).split('\n');
  return { pid: Number(lines[0]), ready: lines[7]?.trim() === 'ready' };
}

/** After a reboot the number may belong to any process, so being alive proves nothing. */
async function servesCluster(pid: number, cluster: string): Promise<boolean> {
  const command =
    process.platform === 'linux'
      ? await readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => undefined)
      : await askProgram('ps', ['-ww', '-o', 'args=', '-p', String(pid)]);
  return command?.replaceAll('\0', ' ').includes(`postgres -D ${cluster} `) ?? false;
}

function requestShutdown(pid: number): void {
  try {
    process.kill(pid, 'SIGINT');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

/** Clears what a killed Keelson left behind. Only the holder of the folder's lock may call this. */
export async function retireOrphan(cluster: string): Promise<void> {
  const { pid } = await readPostmaster(cluster);
  if (pid > 0 && (await servesCluster(pid, cluster))) {
    requestShutdown(pid);
    const stopped = await poll(SHUTDOWN_TIMEOUT_MS, async () => !(await servesCluster(pid, cluster)));
    if (!stopped) throw new Error(`An earlier PostgreSQL (process ${pid}) is running on ${cluster} and does not stop`);
  }
  await rm(pidFile(cluster), { force: true });
}
