import { readSettings } from '@keelson/runtime';
import { startPlatform, type PlatformOptions } from './platform.ts';
import { untilStopped } from './signals.ts';

export async function serve(options: PlatformOptions): Promise<void> {
  const stopped = untilStopped();
  const platform = await startPlatform(readSettings(process.env), options);
  await stopped;
  await platform.stop();
}
