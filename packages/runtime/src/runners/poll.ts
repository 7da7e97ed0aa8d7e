import { Problem, type Offer, type PollBody, type PollResult, type RunnerCall, type Signer } from '@keelson/contracts';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../access/caller.ts';
import { Alarm } from '../alarm.ts';
import type { Hold } from '../runs/await-rest.ts';
import type { Hint } from '../runs/hints.ts';
import type { Runtime } from '../runtime.ts';
import { holdCall, releaseCall } from './changed-tools.ts';
import { claim, claimantOf, repeatClaim } from './claims.ts';
import { serves } from './offers.ts';
import { loadCall } from './open-call.ts';
import { readOffers } from './presence.ts';
import { findRunner, noSuchRunner } from './registry.ts';

interface Runner {
  id: string;
  keyId: string;
  by: Signer;
  offers: ReadonlyMap<string, Offer>;
  /** Waits that it could do nothing about, which are not looked at again for a while. */
  passed: { ids: Set<string>; revision: number; until: number };
}

interface Look {
  revision: number;
  closed: string[];
  candidates: string[];
}

const LOOK = 'SELECT * FROM look_for_calls($1, $2, $3, $4, $5, $6)';

/** In case a hint is lost. Each look also shows that the runner is there. */
const LOOK_MS = 2000;
const PASS_MS = 10_000;

/** Each claim is a transaction, and a poll must leave connections for others. */
const CLAIMS_AT_ONCE = 4;

/** A registration never changes, and each look finds out whether it still stands. */
const registered = new LRUCache<string, Runner>({ maxSize: 32 * 1024 * 1024 });

async function ownRunner(runtime: Runtime, caller: Caller, id: string): Promise<Runner> {
  let runner = registered.get(id);
  if (!runner) {
    const row = await findRunner(runtime, caller.tenantId, id);
    const passed = { ids: new Set<string>(), revision: 0, until: 0 };
    runner = { id: row.id, keyId: row.key.id, by: claimantOf(caller, row), offers: readOffers(row.offers), passed };
    if (runner.keyId === caller.keyId) registered.set(id, runner, { size: row.offers.length + 1000 });
  }
  if (runner.keyId !== caller.keyId) throw noSuchRunner();
  return runner;
}

/** Does what there is to do about one wait, and gives its call if that is now the runner's. */
async function take(runtime: Runtime, caller: Caller, runner: Runner, id: string): Promise<RunnerCall | undefined> {
  const call = await loadCall(runtime, caller, id);
  const { wait, outgoing } = call;
  const offer = runner.offers.get(outgoing.tool.name);
  if (!offer || wait.status !== 'pending') return undefined;
  if (wait.claim) return wait.claim.by.id === runner.by.id ? repeatClaim(runtime, call) : undefined;
  if (wait.kind === 'tool_change') await releaseCall(runtime, call, offer);
  else if (serves(offer, outgoing.tool)) return claim(runtime, call, runner.by);
  else await holdCall(runtime, call, offer, runner.by);
  return undefined;
}

/** One run's trouble must cost the runner neither the calls that it has just claimed nor those behind it. */
async function takeEach(runtime: Runtime, caller: Caller, runner: Runner, ids: string[]): Promise<RunnerCall[]> {
  const takings = ids.map(async (id) => {
    const call = await take(runtime, caller, runner, id).catch((error: unknown) => {
      if (!(error instanceof Problem)) runtime.logger.warn({ err: error, waitId: id }, 'A call could not be claimed');
    });
    if (!call) runner.passed.ids.add(id);
    return call ?? [];
  });
  return (await Promise.all(takings)).flat();
}

async function look(runtime: Runtime, caller: Caller, runner: Runner, { held, limit }: PollBody): Promise<Look> {
  const { ids, revision, until } = runner.passed;
  const values = [caller.tenantId, runner.id, caller.agents, held, [...ids], Math.min(limit, CLAIMS_AT_ONCE)];
  const [found] = await runtime.database.rows<Look>('look_for_calls', LOOK, values);
  if (!found) throw noSuchRunner();
  if (found.revision === revision && Date.now() < until) return found;
  runner.passed = { ids: new Set(), revision: found.revision, until: Date.now() + PASS_MS };
  return ids.size > 0 ? look(runtime, caller, runner, { held, limit }) : found;
}

function concerns(hint: Hint, { id, offers }: Runner, { held, limit }: PollBody): boolean {
  if (hint.kind === 'runner_left') return hint.runnerId === id;
  if (hint.kind !== 'runner_call') return false;
  return hint.open ? limit > 0 && offers.has(hint.tool) : held.includes(hint.waitId);
}

/** Holds until there are calls for the runner, or one of its calls has closed. It keeps no connection meanwhile. */
export async function pollCalls(
  runtime: Runtime,
  caller: Caller,
  id: string,
  body: PollBody,
  { seconds = 0, signal }: Hold,
): Promise<PollResult> {
  const since = Date.now();
  const runner = await ownRunner(runtime, caller, id);
  const alarm = new Alarm();
  const unsubscribe = runtime.hints.subscribe(caller.tenantId, (hint) => concerns(hint, runner, body) && alarm.ring());
  signal.addEventListener('abort', alarm.ring);
  try {
    while (!signal.aborted) {
      const { revision, closed, candidates } = await look(runtime, caller, runner, body);
      const calls = await takeEach(runtime, { ...caller, revision }, runner, candidates);
      const heldMs = Date.now() - since;
      if (calls.length > 0 || closed.length > 0) return { calls, closed, heldMs };
      if (candidates.length > 0 && heldMs < seconds * 1000 + LOOK_MS) continue;
      if (heldMs >= seconds * 1000) break;
      await alarm.sleep(Math.min(LOOK_MS, seconds * 1000 - heldMs));
    }
    return { calls: [], closed: [], heldMs: Date.now() - since };
  } finally {
    unsubscribe();
    signal.removeEventListener('abort', alarm.ring);
  }
}
