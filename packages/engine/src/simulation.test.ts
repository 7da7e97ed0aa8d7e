import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GUARANTEES } from '../test/guarantees.ts';
import { scenario } from '../test/scenarios.ts';
import { Simulation } from '../test/simulation.ts';

// fast-check prints the seed and the smallest scenario that fails.
const seed = Number(process.env.SIMULATION_SEED ?? 1);
const numRuns = Number(process.env.SIMULATION_RUNS ?? 100);

function check(given, crash = undefined) {
  const simulation = new Simulation(given, crash);
  for (const [name, holds] of Object.entries(GUARANTEES)) {
    try {
      holds(simulation);
    } catch (cause) {
      throw new Error(`Broken: ${name} (crash: ${JSON.stringify(crash)})`, { cause });
    }
  }
  return simulation;
}

it(
  'keeps its guarantees in random scenarios, with a crash at every commit boundary',
  { timeout: numRuns * 2000 },
  () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(scenario, (given) => {
        const { commits, run } = check(given);
        outcomes.add(run.view.status);
        for (let commit = 0; commit < commits; commit++) {
          for (const phase of ['before', 'written', 'sent'])
            outcomes.add(check(given, { commit, phase }).run.view.status);
        }
      }),
      { seed, numRuns },
    );
    expect(outcomes).toEqual(new Set(['completed', 'refused', 'exhausted', 'failed', 'cancelled']));
  },
);
