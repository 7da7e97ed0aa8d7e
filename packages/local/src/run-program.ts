import { execFile, type ExecFileOptions } from 'node:child_process';
import { promisify } from 'node:util';

/** Starts in a folder that every account can reach, as the caller's own may be closed to `options.uid`. */
export async function runProgram(program: string, args: string[], options: ExecFileOptions = {}): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, { cwd: '/', ...options, encoding: 'utf8' });
  return stdout.trim();
}

/** The output of a program that may be missing or may say no. */
export function askProgram(program: string, args: string[], options?: ExecFileOptions): Promise<string | undefined> {
  return runProgram(program, args, options).catch(() => undefined);
}
