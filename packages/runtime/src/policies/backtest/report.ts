import {
  ruling as rulings,
  stringifyJson,
  type Backtest,
  type BacktestExample,
  type PolicyResource,
  type Ruling,
  type Verdict,
} from '@keelson/contracts';
import type { Recorded } from './replay.ts';

const MOST_EXAMPLES = 5;
const LONGEST_ARGUMENTS = 4096;

function note(group: { count: number; examples: BacktestExample[] }, recorded: Recorded, after: Verdict): void {
  if (group.count++ >= MOST_EXAMPLES) return;
  const { event, run, call, verdict: before } = recorded;
  group.examples.push({
    runId: event.runId,
    callId: call.id,
    at: new Date(event.at).toISOString(),
    agent: run.agent,
    tool: call.tool,
    args: stringifyJson(call.args).length > LONGEST_ARGUMENTS ? undefined : call.args,
    edited: event.type === 'approval.edited' || undefined,
    before,
    after,
  });
}

const noItems = (): Record<Ruling, number> => ({ allow: 0, approve: 0, block: 0 });

/** Counts what differs, and keeps a few examples of each kind. */
export class Report {
  #calls = 0;
  readonly #changes = new Map<string, Backtest['changes'][number]>();
  readonly #items: Backtest['items'] = { count: 0, from: noItems(), to: noItems(), examples: [] };
  readonly #shadow = new Map<string, Backtest['shadow'][number]>();

  constructor(policies: readonly PolicyResource[]) {
    for (const { name: policy, rules } of policies) {
      for (const { id: rule, verdict: ruling } of rules.filter(({ shadow }) => shadow)) {
        this.#shadow.set(`${policy} ${rule}`, { policy, rule, ruling, matched: 0, count: 0, examples: [] });
      }
    }
  }

  add(recorded: Recorded, verdict: Verdict): void {
    this.#calls++;
    this.#addItems(recorded, verdict);
    const [from, to] = [recorded.verdict.ruling, verdict.ruling];
    if (from === to) return;
    const change = this.#changes.get(`${from} ${to}`) ?? { from, to, count: 0, examples: [] };
    this.#changes.set(`${from} ${to}`, change);
    note(change, recorded, verdict);
  }

  /** `enforced` is the verdict with the shadow rules in force. */
  addShadow(recorded: Recorded, verdict: Verdict, enforced: Verdict): void {
    for (const { policy, id } of verdict.shadow ?? []) {
      const entry = this.#shadow.get(`${policy} ${id}`);
      if (!entry) continue;
      entry.matched++;
      const decides = enforced.rules.some((rule) => rule.policy === policy && rule.id === id);
      if (decides && enforced.ruling !== verdict.ruling) note(entry, recorded, enforced);
    }
  }

  get summary(): Omit<Backtest, 'warnings'> {
    const changes = [...this.#changes.values()].toSorted((one, other) => other.count - one.count);
    const changed = changes.reduce((sum, { count }) => sum + count, 0);
    return { calls: this.#calls, changed, changes, items: this.#items, shadow: [...this.#shadow.values()] };
  }

  /** Where only one of the verdicts went item by item, the other gave all items its ruling. */
  #addItems(recorded: Recorded, verdict: Verdict): void {
    const batch = verdict.items ?? recorded.verdict.items;
    if (!batch) return;
    const size = batch.allow + batch.approve + batch.block;
    const countsOf = ({ items, ruling }: Verdict): Record<Ruling, number> => items ?? { ...noItems(), [ruling]: size };
    const [from, to] = [countsOf(recorded.verdict), countsOf(verdict)];
    if (rulings.options.every((ruling) => from[ruling] === to[ruling])) return;
    for (const ruling of rulings.options) {
      this.#items.from[ruling] += from[ruling];
      this.#items.to[ruling] += to[ruling];
    }
    note(this.#items, recorded, verdict);
  }
}
