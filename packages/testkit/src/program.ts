import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { tether } from '@keelson/local';
import { eventually } from './eventually.ts';

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

const START_TIMEOUT_MS = 45_000;
const STOP_TIMEOUT_MS = 30_000;

/** A child process whose output is kept, and which cannot outlive the tests. */
export class Program {
  /** Both streams so far, in order of arrival. */
  output = '';
  readonly exited: Promise<Exit>;
  readonly #child: ChildProcess;

  constructor(command: string, args: string[], { input, ...options }: SpawnOptions & { input?: string } = {}) {
    const child = spawn(command, args, { ...options, stdio: 'pipe' });
    tether(child, 'KILL');
    // A program may end without reading its input.
    child.stdin.on('error', () => {}).end(input);
    const streams = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        streams[name] += text;
        this.output += text;
      });
    }
    this.#child = child;
    this.exited = once(child, 'close').then(() => ({ code: child.exitCode, signal: child.signalCode, ...streams }));
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  get running(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** With the default signal, SIGKILL, it waits until the process is gone. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    this.#child.kill(signal);
    if (signal === 'SIGKILL') await this.exited;
  }

  /** Asks for an orderly end, of a frozen process too, and kills one that takes too long. */
  async stop(): Promise<Exit> {
    this.#child.kill('SIGTERM');
    this.#child.kill('SIGCONT');
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    return this.exited.finally(() => clearTimeout(timer));
  }

  /** Fails with the program's output if it ends, or is still not ready after a long time. The cause is its exit. */
  async until(ready: () => boolean | Promise<boolean>): Promise<void> {
    const settled = await eventually(() => !this.running || ready(), START_TIMEOUT_MS).catch(() => false);
    if (settled && this.running) return;
    await this.kill();
    throw new Error(`${this.#child.spawnargs.join(' ')} did not become ready:\n${this.output}`, {
      cause: await this.exited,
    });
  }
}

/** A port found free can be taken before the program binds it. */
export async function retryTakenPort<Started>(start: () => Promise<Started>, retries = 3): Promise<Started> {
  try {
    return await start();
  } catch (error) {
    if (retries === 0 || !/EADDRINUSE|already in use/i.test(String(error))) throw error;
    return retryTakenPort(start, retries - 1);
  }
}
