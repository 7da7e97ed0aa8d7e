import type { Keelson, Wait } from '@keelson/sdk';
import { print } from '../terminal/output.ts';
import { describeWait } from '../terminal/wait.ts';
import { steer, type WatchOptions } from './watch.ts';

/** Shows the wait that `act` settles, or with `--follow` what its run does next. */
export async function settle(
  keelson: Keelson,
  id: string,
  options: WatchOptions,
  act: () => Promise<Wait>,
): Promise<void> {
  if (!options.follow) return print(options, await act(), describeWait);
  const { runId } = await keelson.waits.read(id);
  await steer(keelson, runId, options, () => act().then(() => keelson.runs.read(runId)));
}
