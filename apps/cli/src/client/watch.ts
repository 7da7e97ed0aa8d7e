import { hasEnded, type Keelson, type Run } from '@keelson/sdk';
import { RUN_EXIT } from '../failure.ts';
import { note, print, type Format } from '../terminal/output.ts';
import { summariseRun } from '../terminal/run.ts';
import { Transcript } from '../terminal/transcript.ts';

export interface WatchOptions extends Format {
  /** Stay through waits. */
  follow?: boolean;
  detach?: boolean;
}

/** Where the run stood before the command moved it. */
type Start = Pick<Run, 'seq' | 'waitingOn'>;

/** Jobs and runners need nobody, so the watcher stays. */
const isRoutine = ({ waitingOn }: Run): boolean => waitingOn.every(({ kind }) => kind === 'job' || kind === 'runner');

async function untilRest(keelson: Keelson, given: Run, start: Start, { json, follow }: WatchOptions): Promise<Run> {
  const stopsAt = (run: Run): boolean => hasEnded(run) || (run.status === 'waiting' && !follow && !isRoutine(run));
  if (given.seq <= start.seq && stopsAt(given)) return given;

  const transcript = json ? undefined : new Transcript(start.waitingOn);
  let run = given;
  for await (const item of keelson.runs.follow(run.id, { after: start.seq })) {
    transcript?.show(item);
    if (item.type === 'text.delta') continue;
    // No one event says that a run waits: other calls may still be under way when an approval is requested.
    if (item.seq > run.seq) run = await keelson.runs.read(run.id);
    if (item.seq < run.seq) continue;
    if (stopsAt(run)) break;
    if (run.status === 'waiting' && !json && !isRoutine(run)) note(summariseRun(run));
  }
  return run;
}

/** Shows what a run does until it waits or ends, and sets the exit code by how it stands then. */
export async function watch(
  keelson: Keelson,
  given: Run,
  options: WatchOptions,
  start: Start = { seq: 0, waitingOn: [] },
): Promise<void> {
  if (options.detach) return print(options, given, ({ id }) => id);
  const run = await untilRest(keelson, given, start, options);
  if (options.json) print(options, run, summariseRun);
  else note(summariseRun(run));
  process.exitCode = RUN_EXIT[run.status];
}

/** Watches a run from just before `act` moves it. */
export async function steer(
  keelson: Keelson,
  id: string,
  options: WatchOptions,
  act: () => Promise<Run>,
): Promise<void> {
  const start = await keelson.runs.read(id);
  await watch(keelson, await act(), options, start);
}
