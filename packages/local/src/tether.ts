import { spawn, type ChildProcess } from 'node:child_process';

/**
 * Has the child signalled if this process ends first, even by `kill -9`, which no handler sees. A shell waits on a
 * pipe that the kernel closes when we are gone.
 */
export function tether(child: ChildProcess, signal: 'INT' | 'KILL'): void {
  if (child.pid === undefined) return;
  const watcher = spawn('/bin/sh', ['-c', `read -r line; kill -${signal} ${child.pid}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.once('exit', () => watcher.kill('SIGKILL'));
}
