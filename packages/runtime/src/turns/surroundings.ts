import type { Definition, Fact, RunState, World } from '@keelson/engine';
import type { Lease } from '@keelson/store';
import { NO_COUNTERS, readCounters, readStandings } from '../budgets/standings.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';

interface Needs {
  paused: boolean;
  facts: readonly Fact[];
  checkBudgets: boolean;
}

function mayJudge({ calls, lifecycle }: RunState, facts: readonly Fact[], definition: Definition): boolean {
  if (lifecycle.unwinding ?? lifecycle.invocation.compensates ?? definition.forced.length > 0) return true;
  const proposes = facts.some(
    (fact) => fact.of === 'model' && fact.result.ok && fact.result.parts.some(({ type }) => type === 'call'),
  );
  return (
    proposes ||
    calls.current.some(({ phase, tool }) =>
      phase === 'sending' ? definition.toolNamed(tool)?.followsUp : phase !== 'finished',
    ) ||
    facts.some((fact) => fact.of === 'call' && fact.delivery.status !== 'finished')
  );
}

/** Gathers what a leased run's decisions read besides its log, and asks the database only for what a step needs. */
export class Surroundings {
  readonly #runtime: Runtime;
  readonly #lease: Lease;
  #current: Configuration | undefined;
  #pinned: Configuration | undefined;

  constructor(runtime: Runtime, lease: Lease) {
    this.#runtime = runtime;
    this.#lease = lease;
  }

  get current(): Configuration | undefined {
    return this.#current;
  }

  async configuration(): Promise<Configuration> {
    return (this.#current ??= await this.#runtime.configurations.at(this.#lease.tenantId, this.#lease.revision));
  }

  async refresh(): Promise<void> {
    this.#current = await this.#runtime.configurations.latest(this.#lease.tenantId);
  }

  async worldOf(
    state: RunState,
    now: number,
    { paused, facts, checkBudgets }: Needs,
  ): Promise<{ configuration: Configuration; world: World }> {
    const runtime = this.#runtime;
    const { run, invocation } = state.lifecycle;
    const configuration = this.#current ?? (await this.configuration());
    if (this.#pinned?.revision !== invocation.revision) {
      this.#pinned = await runtime.configurations.at(this.#lease.tenantId, invocation.revision);
    }
    const isShort = checkBudgets || state.turn.awaitedBudget !== null;
    const definition = this.#pinned.definitionOf(run.agent);
    const world = {
      definition,
      rulebook: configuration.rulebook,
      switches: configuration.switches,
      counters: mayJudge(state, facts, definition)
        ? await readCounters(runtime, configuration, state, now)
        : NO_COUNTERS,
      standings: isShort ? await readStandings(runtime, configuration, state, now) : [],
      paused,
    };
    return { configuration, world };
  }
}
