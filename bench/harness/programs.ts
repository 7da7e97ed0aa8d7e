import { statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** Reported without a stack, since the remedy is not in the code. */
export class MissingProgram extends Error {
  constructor(program: string, remedy: string) {
    super(`${program} was not found. ${remedy}`);
  }
}

/** The program's full path. */
export function findProgram(name: string, remedy: string, searchPath: string = process.env.PATH ?? ''): string {
  const candidates = searchPath.split(delimiter).map((dir) => resolve(dir, name));
  const found = candidates.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  if (found === undefined) throw new MissingProgram(name, remedy);
  return found;
}
