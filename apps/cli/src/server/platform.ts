import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Settings } from '@keelson/runtime';

export type Role = 'all' | 'api' | 'worker';

export interface PlatformOptions {
  role: Role;
  host: string;
  port: number;
  /** The folder of the `keelson` package. */
  root: string;
}

export interface Platform {
  port: number;
  stop(): Promise<void>;
}

const HEAP_FLAGS = [
  // With many runs in flight V8 takes a turn's objects to be long-lived, and all that they refer to then grows old too.
  '--no-allocation-site-pretenuring',
  // Otherwise the heap grows to four times what is alive before it is collected.
  '--heap-growing-percent=100',
];

export const migrationsIn = (root: string): string => join(root, 'prisma', 'migrations');

/** Starts the API, a worker or both in this process. If one part cannot start, the others are stopped again. */
export async function startPlatform(
  settings: Settings,
  { role, host, port, root }: PlatformOptions,
): Promise<Platform> {
  for (const flag of HEAP_FLAGS) setFlagsFromString(flag);
  const [{ openRuntime }, { startApi }, { startWorker }] = await Promise.all([
    import('@keelson/runtime'),
    import('@keelson/api'),
    import('@keelson/worker'),
  ]);
  const runtime = await openRuntime(settings, migrationsIn(root));
  const parts: { stop(): Promise<void> }[] = [];
  const stop = async (): Promise<void> => {
    await Promise.all(parts.map((part) => part.stop()));
    await runtime.close();
    // The pool's connections end a moment later, and would report it if the database stopped first.
    runtime.logger.level = 'silent';
  };
  try {
    // The port opens last, so that a process which says that it is ready can no longer fail to start.
    if (role !== 'api') parts.push(await startWorker(runtime));
    const consoleFolder = join(root, 'dist', 'console');
    const api = await startApi(runtime, { host, port, healthOnly: role === 'worker', consoleFolder });
    parts.push(api);
    runtime.logger.info({ role, host, port: api.port }, 'Keelson is up');
    return { port: api.port, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
