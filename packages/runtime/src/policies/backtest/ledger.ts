import { Problem, stringifyJson, type JsonObject } from '@keelson/contracts';
import type { Rulebook } from '@keelson/policy';
import type { Archive, ArchivedEvent } from './archive.ts';
import { HISTORY_EVENTS, Replay, type ReplayedCall } from './replay.ts';

type Moment = Pick<ArchivedEvent, 'at' | 'runId' | 'seq'>;
type Entry = Moment & { amount: number };

const MOST_ENTRIES = 1_000_000;

const inOrder = (one: Moment, other: Moment): number =>
  one.at - other.at || (one.runId === other.runId ? one.seq - other.seq : one.runId < other.runId ? -1 : 1);

const accountOf = (user: JsonObject, counter: string): string => `${counter} ${stringifyJson(user.id)}`;

/** Where the end users' running totals would have stood at any moment, had the rulebook been counting. */
export class Ledger {
  /** Once closed, each entry holds the sum so far. */
  readonly #accounts = new Map<string, Entry[]>();
  #size = 0;

  static async of(archive: Archive, rulebook: Rulebook, sinceMs: number): Promise<Ledger> {
    const ledger = new Ledger();
    const replay = new Replay(false);
    const tallied = new WeakMap<ReplayedCall, Record<string, number> | undefined>();
    for await (const events of archive.events(HISTORY_EVENTS, sinceMs, true)) {
      for (const event of events) {
        const call = replay.follow(event);
        const { agent, user } = replay.run ?? {};
        if (!call || !agent || !user) continue;
        if (event.type === 'tool.started' && !tallied.has(call)) {
          tallied.set(call, rulebook.talliesFor(agent, call.view.tool, call.view.args, event.at));
          ledger.#post(user, event, tallied.get(call), 1);
          await archive.pauseIfDue();
        } else if (event.type === 'tool.finished' && call.view.weight === 'none') {
          ledger.#post(user, event, tallied.get(call), -1);
        }
      }
    }
    for (const entries of ledger.#accounts.values()) {
      let sum = 0;
      for (const entry of entries.sort(inOrder)) entry.amount = sum += entry.amount;
      await archive.pauseIfDue();
    }
    return ledger;
  }

  before(moment: Moment, user: JsonObject, counter: string): number {
    const entries = this.#accounts.get(accountOf(user, counter)) ?? [];
    let [low, high] = [0, entries.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (inOrder(entries[middle] ?? moment, moment) < 0) low = middle + 1;
      else high = middle;
    }
    return entries[low - 1]?.amount ?? 0;
  }

  #post(user: JsonObject, { at, runId, seq }: Moment, tallies: Record<string, number> | undefined, sign: 1 | -1): void {
    for (const [counter, amount] of Object.entries(tallies ?? {})) {
      if (++this.#size > MOST_ENTRIES) {
        throw new Problem('too_large', `Over ${MOST_ENTRIES} calls add to the totals per user; give a later "since"`);
      }
      const account = accountOf(user, counter);
      const entries = this.#accounts.get(account) ?? [];
      entries.push({ at, runId, seq, amount: sign * amount });
      this.#accounts.set(account, entries);
    }
  }
}
