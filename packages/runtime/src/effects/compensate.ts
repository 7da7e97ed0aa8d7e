import type { CompensateBody, RunView } from '@keelson/contracts';
import * as engine from '@keelson/engine';
import type { Caller } from '../access/caller.ts';
import { commandRun } from '../runs/amend-run.ts';
import { pinOf } from '../runs/pin.ts';
import type { Runtime } from '../runtime.ts';

/** Today's tools say how to undo, so a compensation that was declared or mended after the run serves it too. */
export async function compensateRun(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  { callIds }: CompensateBody,
): Promise<RunView> {
  const state = await commandRun(runtime, caller, runId, (configuration, { lifecycle: { run } }) => (draft) => {
    engine.compensateRun(draft, caller.principal, callIds, configuration.definitionOf(run.agent));
    engine.repin(draft, pinOf(caller, configuration, run.agent, undefined));
  });
  return engine.viewRun(state);
}
