import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export interface ServerSpec {
  /** Its CPU time is reported under this name. */
  name: string;
  command: string;
  args?: string[];
  /** Added to the harness's own; `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  uid?: number;
  gid?: number;
  /** True for a static or Go program, whose system calls a preloaded library cannot intercept. */
  bypassesLibc?: boolean;
  /** Polled until it stops throwing. */
  ready: () => unknown;
}

export type ServerWrapper = (spec: ServerSpec) => ServerSpec;

const START_TIMEOUT_MS = 60_000;
const STOP_TIMEOUT_MS = 10_000;
const KEPT_OUTPUT_LENGTH = 4000;

const running: { name: string; child: ChildProcess }[] = [];
let wrap: ServerWrapper = (spec) => spec;

const hasEnded = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

/** Applies to every server that is started from now on. */
export function wrapServers(wrapper: ServerWrapper): void {
  wrap = wrapper;
}

export async function startServer(spec: ServerSpec): Promise<void> {
  const { name, command, args = [], env, cwd, uid, gid, ready } = wrap(spec);
  const child = spawn(command, args, {
    cwd,
    uid,
    gid,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  running.push({ name, child });

  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: Buffer) => (output = (output + chunk.toString()).slice(-KEPT_OUTPUT_LENGTH)));
  }

  const deadline = Date.now() + START_TIMEOUT_MS;
  for (;;) {
    try {
      await ready();
      return;
    } catch (cause) {
      if (hasEnded(child) || Date.now() > deadline) throw new Error(`${name} did not start:\n${output}`, { cause });
      await sleep(100);
    }
  }
}

export const runningServers = (): { name: string; pid: number | undefined }[] =>
  running.map(({ name, child }) => ({ name, pid: child.pid }));

/** Last started, first stopped, so that no server outlives one that it depends on. */
export async function stopServers(kept = 0): Promise<void> {
  for (const { child } of running.splice(kept).reverse()) {
    if (hasEnded(child)) continue;
    const force = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    child.kill('SIGINT');
    await once(child, 'exit');
    clearTimeout(force);
  }
}
