import { existsSync } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { serverAccount, type Account } from './account.ts';
import { condaPrefix } from './directories.ts';
import { askProgram } from './run-program.ts';

export interface Installation {
  /** The folder that holds `postgres` and `initdb`. */
  bin: string;
  major: number;
}

const OLDEST_MAJOR = 15;

/** Debian and Homebrew keep a folder for each version, off the PATH. */
const VERSIONED_FOLDERS: [parent: string, name: RegExp][] = [
  ['/usr/lib/postgresql', /^\d+$/],
  ['/opt/homebrew/opt', /^postgresql/],
  ['/usr/local/opt', /^postgresql/],
  ['/home/linuxbrew/.linuxbrew/opt', /^postgresql/],
];

async function versionedFolders(parent: string, name: RegExp): Promise<string[]> {
  const entries = await readdir(parent).catch(() => []);
  return entries.filter((entry) => name.test(entry)).map((entry) => join(parent, entry, 'bin'));
}

async function candidateFolders(): Promise<string[]> {
  const versioned = await Promise.all(VERSIONED_FOLDERS.map(([parent, name]) => versionedFolders(parent, name)));
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    await askProgram('pg_config', ['--bindir']),
    ...versioned.flat().toSorted().toReversed(),
    join(condaPrefix(), 'bin'),
  ];
  const servers = folders.flatMap((folder) => (folder ? join(folder, 'postgres') : [])).filter(existsSync);
  const realServers = await Promise.all(servers.map((server) => realpath(server)));
  return [...new Set(realServers.map(dirname))].filter((bin) => existsSync(join(bin, 'initdb')));
}

/** The servers that the account is able to run, the preferred one first. */
export async function findInstallations(account: Account | undefined): Promise<Installation[]> {
  const found = (await candidateFolders()).map(async (bin) => {
    const version = await askProgram(join(bin, 'postgres'), ['--version'], account);
    return { bin, major: Number(version?.match(/\d+/)?.[0]) };
  });
  return (await Promise.all(found)).filter(({ major }) => major >= OLDEST_MAJOR);
}

/** Throws an error that says how to get PostgreSQL, if there is none. */
export async function requirePostgres(): Promise<void> {
  chooseInstallation(await findInstallations(await serverAccount()), undefined);
}

/** Data can be opened only by the major version that made it. */
export function chooseInstallation(installations: Installation[], dataMajor: number | undefined): Installation {
  const chosen = installations.find(({ major }) => dataMajor === undefined || major === dataMajor);
  if (chosen) return chosen;
  const problem =
    dataMajor === undefined
      ? `Keelson needs the server of PostgreSQL ${OLDEST_MAJOR} or later, and found none.`
      : `The data folder was made by PostgreSQL ${dataMajor}, which was not found. Choose another folder, or get it.`;
  const version = (separator: string): string => (dataMajor === undefined ? '' : `${separator}${dataMajor}`);
  throw new Error(
    [
      `${problem} Any of these installs it:`,
      `  sudo apt-get install postgresql${version('-')}`,
      `  brew install postgresql@${dataMajor ?? 17}`,
      `  micromamba create -p ${condaPrefix()} -c conda-forge postgresql${version('=')}`,
    ].join('\n'),
  );
}
