import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import type { CallContext } from '@keelson/sdk';
import { terminate } from '../workplace.ts';
import { headOf, tailOf, withoutSecrets, type Output } from './output.ts';

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: Output;
  stderr: string;
  /** Whether the runner ended the program because it had written enough. */
  wasCut: boolean;
}

const STDERR_BYTES = 8192;

/** A process that the program has left running may keep the pipes open. */
const LINGER_MS = 1000;

/** Waits for a program's end. A read is worth only its output, but a write is never stopped for having too much. */
export async function exitOf(
  child: ChildProcessWithoutNullStreams,
  call: CallContext,
  hidden: string[],
): Promise<Exit> {
  const { signal, effect, maxResultBytes } = call;
  let wasCut = false;
  const stop = (): void => terminate(child);
  const onFull = (): void => {
    if (effect !== 'read' || wasCut) return;
    wasCut = true;
    stop();
  };
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  const outputs = Promise.all([
    headOf(withoutSecrets(child.stdout, hidden), maxResultBytes, onFull),
    tailOf(withoutSecrets(child.stderr, hidden), STDERR_BYTES),
  ]);
  await once(child, 'exit');
  signal.removeEventListener('abort', stop);
  const linger = setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy()), LINGER_MS);
  const [stdout, stderr] = await outputs.finally(() => clearTimeout(linger));
  return { code: child.exitCode, signal: child.signalCode, stdout, stderr, wasCut };
}
