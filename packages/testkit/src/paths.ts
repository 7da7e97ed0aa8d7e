import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = resolve(fileURLToPath(new URL('../../..', import.meta.url)));
export const MIGRATIONS: string = join(ROOT, 'prisma', 'migrations');

/** The path of recorded data that is kept outside the repository, if this machine has it. */
export function sharedData(relative: string): string | undefined {
  const path = resolve(process.env.KEELSON_TEST_DATA || join(ROOT, '..', 'shared', 'data'), relative);
  return existsSync(path) ? path : undefined;
}
