import { readSettings } from '@keelson/runtime';
import { explainDatabaseFailure } from './database-failure.ts';
import { startPlatform, type PlatformOptions } from './platform.ts';
import { requireFreePort } from './port.ts';
import { untilStopped } from './signals.ts';

export async function serve(options: PlatformOptions): Promise<void> {
  const settings = readSettings(process.env);
  await requireFreePort(options.host, options.port);
  const stopped = untilStopped();
  const platform = await startPlatform(settings, options).catch(explainDatabaseFailure);
  await stopped;
  await platform.stop();
  // BullMQ keeps reconnecting after it was closed, if Redis was down at the time.
  process.exit();
}
