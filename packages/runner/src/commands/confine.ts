import { lstat, realpath } from 'node:fs/promises';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { ToolError } from '@keelson/sdk';

/** Where the part of the path that exists leads. A link that leads nowhere yet could be written through, so it fails. */
async function destinationOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT' && !(await lstat(path).catch(() => false));
    if (!isMissing || path.endsWith(`${sep}..`)) throw error;
    return destinationOf(dirname(path));
  }
}

/** Refuses a path that leads out of the folder, by `..`, from the root or through a symbolic link. */
export async function confine(folder: string, name: string, path: string): Promise<void> {
  // Not `resolve`, which would drop `link/..` before the link is followed.
  const destination = await destinationOf(isAbsolute(path) ? path : folder + sep + path).catch(() => undefined);
  const way = destination === undefined ? '..' : relative(folder, destination);
  if (way.split(sep)[0] === '..' || isAbsolute(way))
    throw new ToolError(`The argument "${name}" must be a path inside the tool's folder.`);
}
