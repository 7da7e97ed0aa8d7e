import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CallContext } from '@keelson/sdk';
import { textOf, valueOf } from './template.ts';

type Args = CallContext['args'];

/** Gives `work` the arguments with the path of a temporary copy in place of each id of a file. */
export async function withFiles<Result>(
  names: readonly string[],
  call: CallContext,
  work: (args: Promise<Args>) => Promise<Result>,
): Promise<Result> {
  if (names.length === 0) return work(Promise.resolve(call.args));
  const folder = await mkdtemp(join(tmpdir(), 'keelson-call-'));
  let count = 0;
  const copy = async (id: unknown): Promise<string> => {
    const path = join(folder, `${++count}`);
    await writeFile(path, (await call.file(textOf(id))).body ?? '');
    return path;
  };
  const copyAll = async (): Promise<Args> => {
    const args = { ...call.args };
    for (const name of names) {
      const given = valueOf(args, name);
      if (given !== undefined) args[name] = await (Array.isArray(given) ? Promise.all(given.map(copy)) : copy(given));
    }
    return args;
  };
  try {
    return await work(copyAll());
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
