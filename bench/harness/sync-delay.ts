import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from './programs.ts';
import type { ServerWrapper } from './servers.ts';

function compile(name: string, flags: string[], dir: string, delayMs: number): string {
  const compiler = findProgram('cc', "--sync-delay needs a C compiler (Debian's gcc).");
  const source = join(import.meta.dirname, 'sync-delay', `${name}.c`);
  const output = join(dir, `sync-delay-${name}`);
  execFileSync(compiler, ['-O2', ...flags, `-DDELAY_US=${Math.round(delayMs * 1000)}`, '-o', output, source]);
  // PostgreSQL may run as another user.
  chmodSync(output, 0o755);
  return output;
}

/** The loader only warns when it cannot preload (from a noexec mount, say), which would leave syncs at full speed. */
function checkPreloads(shim: string): void {
  const { stderr } = spawnSync(process.execPath, ['--version'], { env: { ...process.env, LD_PRELOAD: shim } });
  if (stderr.includes('LD_PRELOAD')) throw new Error(`Point TMPDIR at another directory: ${stderr.toString()}`);
}

/** Makes every sync of a server take longer, as on a network disk. */
export function syncDelay(dir: string, delayMs: number): ServerWrapper {
  const shim = compile('shim', ['-shared', '-fPIC'], dir, delayMs);
  checkPreloads(shim);
  return (spec) => {
    if (!spec.bypassesLibc) return { ...spec, env: { ...spec.env, LD_PRELOAD: shim } };
    const launcher = compile('launcher', ['-pthread'], dir, delayMs);
    return { ...spec, command: launcher, args: [spec.command, ...(spec.args ?? [])] };
  };
}
