import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import type { Surroundings } from './runner-file.ts';

/** Where a program runs, and all that it learns of the runner's environment. */
export interface Workplace {
  /** Without symbolic links. */
  folder: string;
  env: Record<string, string>;
  /** What no result may show. */
  hidden: string[];
}

const KILL_AFTER_MS = 1000;

/** A process group of its own keeps Ctrl-C from a program whose call is to be finished, and lets its children be ended. */
const HAS_GROUPS = process.platform !== 'win32';

export async function workplaceOf({ folder, env, secrets }: Surroundings, base: string): Promise<Workplace> {
  const path = resolve(base, folder);
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) throw new Error(`There is no folder ${path}`);
  const passed = secrets.map((name): [string, string] => {
    const value = process.env[name];
    if (!value) throw new Error(`The variable ${name} is not set`);
    return [name, value];
  });
  return {
    folder: await realpath(path),
    env: { ...getDefaultEnvironment(), ...env, ...Object.fromEntries(passed) },
    hidden: passed.map(([, value]) => value.trim()),
  };
}

/** With no shell. Rejects if the program cannot be started. */
export async function launch(
  [program = '', ...args]: readonly string[],
  { folder, env }: Workplace,
): Promise<ChildProcessWithoutNullStreams> {
  const child = spawn(program, args, { cwd: folder, env, detached: HAS_GROUPS, windowsHide: true });
  await once(child, 'spawn');
  // A program may end without reading its input.
  child.stdin.on('error', () => {});
  return child;
}

/** Asks the program and its children to end, and ends them if they do not. */
export function terminate(child: ChildProcessWithoutNullStreams): void {
  const send = (signal: NodeJS.Signals): void => {
    try {
      if (HAS_GROUPS && child.pid) process.kill(-child.pid, signal);
      else child.kill(signal);
    } catch {
      // They are gone already.
    }
  };
  send('SIGTERM');
  setTimeout(send, KILL_AFTER_MS, 'SIGKILL');
}
