import { homedir } from 'node:os';
import { join } from 'node:path';
import { isRoot } from './account.ts';

/** Root's home is closed to the account that runs PostgreSQL in its place. */
export function defaultDataDirectory(): string {
  if (isRoot()) return '/var/lib/keelson';
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'keelson');
}

/** Where set-up installs conda-forge's build. It is apart from the data, which people delete to start afresh. */
export function condaPrefix(): string {
  return `${defaultDataDirectory()}-postgresql`;
}
