import { chmod, chown, stat } from 'node:fs/promises';
import { askProgram } from './run-program.ts';

export interface Account {
  uid: number;
  gid: number;
}

const NOBODY: Account = { uid: 65_534, gid: 65_534 };

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** PostgreSQL refuses to run as root, so root needs another account for it. Anyone else runs it themselves. */
export async function serverAccount(cluster?: string): Promise<Account | undefined> {
  if (!isRoot()) return undefined;
  const owner = cluster === undefined ? undefined : await stat(cluster).catch(() => undefined);
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };
  const [uid, gid] = await Promise.all(['-u', '-g'].map((flag) => askProgram('id', [flag, 'postgres'])));
  return uid && gid ? { uid: Number(uid), gid: Number(gid) } : NOBODY;
}

export async function handOver(path: string, account: Account | undefined): Promise<void> {
  if (account) await chown(path, account.uid, account.gid);
}

/** Lets the account pass through Keelson's own folder. The folders above it are not ours to open. */
export async function admit(account: Account, directory: string): Promise<void> {
  await chmod(directory, (await stat(directory)).mode | 0o011);
  if ((await askProgram('/bin/sh', ['-c', 'cd "$0"', directory], account)) !== undefined) return;
  throw new Error(
    `PostgreSQL cannot run as root, and its account (uid ${account.uid}) cannot reach ${directory}: a folder above ` +
      'it is closed to other users. Choose a data folder under /var/lib or /tmp, or run as an ordinary user.',
  );
}
