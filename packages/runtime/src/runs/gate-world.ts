import type { GateWorld, RunState } from '@keelson/engine';
import { readCounters } from '../budgets/standings.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';

/** What a command needs in order to bring a call before the gate. */
export async function gateWorldOf(runtime: Runtime, configuration: Configuration, state: RunState): Promise<GateWorld> {
  const { run, invocation } = state.lifecycle;
  const pinned = await runtime.configurations.at(configuration.tenantId, invocation.revision);
  const counters = await readCounters(runtime, configuration, state, Date.now());
  return { definition: pinned.definitionOf(run.agent), rulebook: configuration.rulebook, counters };
}
