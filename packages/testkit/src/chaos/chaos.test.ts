import { beforeAll, describe, expect, it } from 'vitest';
import { optional } from '../optional.ts';
import { hasRedis } from '../redis.ts';
import { runChaos } from './chaos.ts';
import { check } from './checks.ts';
import { eventsOf } from './evidence.ts';

const seed = process.env.CHAOS_SEED ?? 'keelson';
const RUNS = 66;
const TIMEOUT_MS = 400_000;

const failedIn = (evidence) =>
  Object.fromEntries(Object.entries(check(evidence)).filter(([, violations]) => violations.length > 0));

describe(`with the queue on PostgreSQL and the seed ${seed}`, () => {
  let evidence;
  beforeAll(async () => {
    ({ evidence } = await runChaos({ queue: 'postgres', seed, runs: RUNS, faults: 9 }));
  }, TIMEOUT_MS);

  it('every guarantee holds through a fault of each kind', () => {
    expect(failedIn(evidence)).toEqual({});
  });

  const arrivalsOf = ({ ledger, workload }, tool, fate) =>
    [...ledger].find(([ref, [first]]) => first.tool === tool && workload.find(ref).call.fate === fate)[1];

  function repeat(arrivals, changes = {}) {
    arrivals.push({ ...arrivals[0], ...changes });
  }

  function unlog({ runs }, isGone) {
    for (const run of runs) run.events = run.events.filter((event) => !isGone(event));
  }

  const proposalsIn = ({ runs }) => runs.flatMap((run) => eventsOf(run, 'tool.proposed'));

  it.for([
    ['a lost run', /is not in the log/, ({ runs }) => runs.pop()],
    ['a run started twice', /second time/, ({ runs }) => runs.push({ ...runs[0], id: 'another' })],
    ['a lost decision', /the log has \[]/, (all) => unlog(all, ({ type }) => type === 'approval.decided')],
    ['a write that came twice', /arrived 2 times/, (all) => repeat(arrivalsOf(all, 'pay', 'allowed'))],
    ['a changed key', /under 2 keys/, (all) => repeat(arrivalsOf(all, 'file_note', 'allowed'), { idempotencyKey: '' })],
    ['a call without a verdict', /no verdict/, (all) => proposalsIn(all).forEach(({ data }) => delete data.verdict)],
    ['a call before its commit', /no tool.started/, (all) => (arrivalsOf(all, 'pay', 'allowed')[0].at = 0)],
    ['a call not approved', /no approval/, (all) => unlog(all, ({ data }) => data.decision === 'approve')],
    ['a hidden effect', /arrived, and its outcome/, (all) => unlog(all, ({ type }) => type === 'tool.finished')],
    ['a made-up effect', /never arrived/, ({ ledger }) => ledger.clear()],
    ['a passed budget', /may spend/, ({ modelAnswers }) => modelAnswers.set(1, 1_000_000)],
    ['a leaked hold', /still holds/, ({ allowances }) => (allowances[0].held.usd = 0.01)],
    ['a stuck run', /has not ended/, (all) => unlog(all, ({ type }) => type === 'run.finished')],
    ['a stale lease', /had passed on/, ({ runs }) => runs[0].events.push({ actor: 'lease:0', data: {} })],
    ['a broken chain', /altered/, ({ verifications }) => verifications[0].findings.push({ problem: 'altered' })],
    ['a projection that differs', /Only the live runs/, ({ projections }) => projections.rebuilt.runs.pop()],
  ])('the checker finds %s', ([, violation, forge]) => {
    const forged = { ...structuredClone(evidence), workload: evidence.workload };
    forge(forged);
    expect(Object.values(check(forged)).flat()).toContainEqual(expect.stringMatching(violation));
  });
});

describe.runIf(optional('Chaos on Redis', hasRedis, 'neither redis-server nor valkey-server is on the PATH'))(
  `with the queue on Redis and the seed ${seed}`,
  () => {
    it('every guarantee holds through a fault of each kind', { timeout: TIMEOUT_MS }, async () => {
      const { evidence } = await runChaos({ queue: 'redis', seed, runs: RUNS, faults: 11 });
      expect(failedIn(evidence)).toEqual({});
    });
  },
);
