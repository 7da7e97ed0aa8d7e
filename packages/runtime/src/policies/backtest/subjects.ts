import { isDeepStrictEqual } from 'node:util';
import type { PolicyResource } from '@keelson/contracts';
import { TALLY_UNIT, type Rulebook, type RunningTotal, type Subject } from '@keelson/policy';
import type { Archive } from './archive.ts';
import { Ledger } from './ledger.ts';
import type { Recorded } from './replay.ts';

const LONGEST_PERIOD_MS = { day: 86_400_000, month: 31 * 86_400_000, total: Infinity };

const definitionOf = (policy: PolicyResource | undefined, name: string): unknown => [
  policy?.agents,
  policy?.totals?.find((total) => total.name === name),
];

/** Puts recorded calls back into their circumstances. */
export class Subjects {
  readonly #archive: Archive;
  readonly #rulebook: Rulebook;
  readonly #policies: readonly PolicyResource[];
  readonly #sinceMs: number;
  readonly #unchanged = new Map<string, boolean>();
  #ledger: Ledger | undefined;

  constructor(archive: Archive, rulebook: Rulebook, policies: readonly PolicyResource[], sinceMs: number) {
    this.#archive = archive;
    this.#rulebook = rulebook;
    this.#policies = policies;
    this.#sinceMs = sinceMs;
  }

  async of(recorded: Recorded): Promise<Subject> {
    const { event, run, agentVersion, call, verdict, earlier } = recorded;
    const counters = new Map<string, number>();
    const subject: Subject = {
      tool: await this.#archive.traitsOf(call.tool, call.version),
      agent: { name: run.agent, version: agentVersion },
      user: run.user ?? {},
      run: { id: event.runId, mode: run.mode, metadata: run.metadata ?? {} },
      reading: verdict.run,
      nowMs: event.at,
      calls: () => earlier,
      counters,
      args: call.args,
    };
    for (const { totals = [] } of run.user ? this.#rulebook.rulesFor(run.agent, subject.tool) : []) {
      for (const total of totals) {
        const counter = total.counterAt(event.at);
        if (counter === undefined || counters.has(counter)) continue;
        counters.set(counter, await this.#standing(total, counter, recorded, subject));
      }
    }
    return subject;
  }

  /**
   * What the gate recorded is preferred, if the total meant the same then: times do not tell in which order runs that
   * raced were counted.
   */
  async #standing(
    total: RunningTotal,
    counter: string,
    { event, verdict }: Recorded,
    subject: Subject,
  ): Promise<number> {
    const recorded = verdict.totals?.[total.title];
    if (recorded !== undefined && (await this.#isUnchanged(total, verdict.revision))) {
      const own = total.valueFor({ ...subject, counters: new Map([[counter, 0]]) }) ?? 0;
      return Math.round((recorded - own) * TALLY_UNIT);
    }
    this.#ledger ??= await Ledger.of(this.#archive, this.#rulebook, this.#countingSinceMs());
    return this.#ledger.before(event, subject.user, counter);
  }

  async #isUnchanged({ title, name }: RunningTotal, revision: number): Promise<boolean> {
    const key = `${title} ${revision}`;
    let isUnchanged = this.#unchanged.get(key);
    if (isUnchanged === undefined) {
      const policy = title.slice(0, -name.length - 1);
      const now = this.#policies.find((candidate) => candidate.name === policy);
      const then = policy.startsWith('operator/') ? now : await this.#archive.policyAt(policy, revision);
      isUnchanged = isDeepStrictEqual(definitionOf(then, name), definitionOf(now, name));
      this.#unchanged.set(key, isUnchanged);
    }
    return isUnchanged;
  }

  #countingSinceMs(): number {
    const totals = this.#policies.flatMap((policy) => policy.totals ?? []).filter(({ per }) => per === 'user');
    return totals.reduce(
      (earliest, { period = 'day' }) => Math.max(0, Math.min(earliest, this.#sinceMs - LONGEST_PERIOD_MS[period])),
      this.#sinceMs,
    );
  }
}
