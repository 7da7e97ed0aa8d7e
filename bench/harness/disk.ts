import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from './statistics.ts';

export function directoryBytes(dir: string): number {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  // A store that is compacting may delete a file after it was listed.
  return sum(files.map((file) => statSync(join(file.parentPath, file.name), { throwIfNoEntry: false })?.size ?? 0));
}
