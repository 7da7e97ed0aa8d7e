import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const keyFile = (directory: string, name: string): string => join(directory, `${name}.key`);

/** The key that is kept under this name, or a new one if there is none that still holds. */
export async function keptKey(
  directory: string,
  name: string,
  make: () => string | Promise<string>,
  holds: (key: string) => boolean | Promise<boolean> = () => true,
): Promise<string> {
  const path = keyFile(directory, name);
  const kept = await readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return '';
  });
  if (kept.trim() && (await holds(kept.trim()))) return kept.trim();
  const key = await make();
  await writeFile(`${path}.new`, `${key}\n`, { mode: 0o600, flush: true });
  await rename(`${path}.new`, path);
  return key;
}
