// Seeds 100,000 calls and backtests them. Run `npm run setup` in the root, then `node bench/backtest.ts`.
/* oxlint-disable no-restricted-imports -- This folder is outside the workspace, so the test kit has no name here. */
import { readFile } from 'node:fs/promises';
import { availableParallelism, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import startDatabaseServer from '../packages/testkit/src/global-setup.ts';
import { ScriptedModel, startStack, ToolWorld, type Stack } from '../packages/testkit/src/index.ts';

const CALLS = 100_000;
const REAL_RUNS = 10;
const CALLS_PER_RUN = 10;

const rule = (id: string, when: string, verdict: string): object => ({ id, tools: ['refund'], when, verdict });
const PLAIN = [rule('small', 'args.amount <= 100', 'allow'), rule('large', 'args.amount > 100', 'block')];
const LOOKED = 'calls.exists(c, c.tool == "order" && c.outcome == "ok" && c.result.total >= args.amount)';
const HISTORY = [...PLAIN, rule('unseen', `!${LOOKED}`, 'block'), rule('sum', 'totals.refunded > 200', 'block')];
const total = (per: string): object[] => [{ name: 'refunded', tools: ['refund'], amount: 'args.amount', per }];
const policy = (rules: object[], totals?: object[]): object => ({ kind: 'Policy', name: 'refunds', rules, totals });

const DRAFTS = {
  unchanged: policy(PLAIN),
  arguments: policy([rule('small', 'args.amount <= 50', 'allow')]),
  'history and a total per run': policy(HISTORY, total('run')),
  'history and a new total per user': policy(HISTORY, total('user')),
};

async function post<Answer>(url: string, key: string, body: object): Promise<Answer> {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

async function makeRealRuns(url: string, key: string): Promise<void> {
  const [models, world] = await Promise.all([ScriptedModel.start(), ToolWorld.start()]);
  const { baseUrl } = models.serve(({ turn }) => {
    const call = { name: turn % 2 ? 'refund' : 'order', args: { orderId: `o-${turn >> 1}`, amount: turn * 12 } };
    return turn < CALLS_PER_RUN ? { calls: [call] } : { text: 'Done' };
  });
  const http = { url: world.serve(() => ({ total: 90, status: 'delivered', note: 'x'.repeat(200) })).url };
  const price = { input: 1, output: 2 };
  const resources = [
    { kind: 'Model', name: 'model', provider: 'openai-compatible', model: 'scripted', baseUrl, price },
    { kind: 'Tool', name: 'order', effect: 'read', http },
    { kind: 'Tool', name: 'refund', http },
    { kind: 'Agent', name: 'agent', model: 'model', tools: ['order', 'refund'] },
    DRAFTS.unchanged,
  ];
  await post(`${url}/v1/apply`, key, { resources });
  for (let run = 0; run < REAL_RUNS; run++) {
    await post(`${url}/v1/runs?wait=50`, key, { agent: 'agent', input: 'Go', onBehalfOf: { id: `user-${run}` } });
  }
  await Promise.all([models.stop(), world.stop()]);
}

/** The copies have all of a run's events. Their hashes do not verify, which a backtest does not ask. */
async function multiply({ query }: Stack): Promise<void> {
  const copies = `generate_series(1, ${CALLS / CALLS_PER_RUN / REAL_RUNS - 1}) copy`;
  const idOf = (id: string): string => `overlay(${id}::text PLACING lpad(to_hex(copy), 8, '0') FROM 1)::uuid`;
  await query(`
    INSERT INTO runs
    SELECT copied.* FROM runs, ${copies}, jsonb_populate_record(runs, jsonb_build_object('id', ${idOf('runs.id')})) copied;
    INSERT INTO run_commits
    SELECT ${idOf('run_id')}, tenant_id, at - copy * interval '1 hour', first_seq, last_seq, version, actor, hashes, events
    FROM run_commits, ${copies} ORDER BY 1, last_seq`);
  await query('VACUUM ANALYZE');
}

async function serverPid(): Promise<string> {
  const children = await readFile(`/proc/${process.pid}/task/${process.pid}/children`, 'utf8');
  for (const pid of children.trim().split(' ')) {
    if ((await readFile(`/proc/${pid}/cmdline`, 'utf8')).includes('keelson.js')) return pid;
  }
  throw new Error('The server is not among the child processes');
}

async function residentMb(pid: string): Promise<number> {
  return Math.round(Number(/VmRSS:\s+(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024);
}

async function measure(url: string, key: string, pid: string, draft: object): Promise<object> {
  const latencies: number[] = [];
  const beforeMb = await residentMb(pid);
  let peakMb = beforeMb;
  const done = new AbortController();
  const probe = async (): Promise<void> => {
    while (!done.signal.aborted) {
      const sentMs = performance.now();
      await (await fetch(`${url}/healthz`)).arrayBuffer();
      latencies.push(performance.now() - sentMs);
      peakMb = Math.max(peakMb, await residentMb(pid));
      await sleep(20);
    }
  };
  const probing = probe();
  const startMs = performance.now();
  const { calls, changed } = await post<{ calls: number; changed: number }>(`${url}/v1/policy-backtests`, key, {
    policies: [draft],
  }).finally(() => done.abort());
  const seconds = Math.round((performance.now() - startMs) / 100) / 10;
  await probing;
  latencies.sort((one, other) => one - other);
  const healthzMs = [0.5, 0.99, 1].map((share) => Math.round(latencies[Math.ceil(share * latencies.length) - 1] ?? 0));
  const load = loadavg()[0];
  return { calls, changed, seconds, beforeMb, peakMb, 'healthz ms p50/p99/max': healthzMs.join('/'), load };
}

const stopDatabaseServer = await startDatabaseServer();
const stack = await startStack();
try {
  const server = await stack.start('all');
  const pid = await serverPid();
  const { apiKey } = await post<{ apiKey: string }>(`${server.url}/v1/tenants`, stack.operatorKey, { name: 'Bench' });
  await makeRealRuns(server.url, apiKey);
  await multiply(stack);
  const rows: Record<string, object> = {};
  for (const [name, draft] of Object.entries(DRAFTS)) rows[name] = await measure(server.url, apiKey, pid, draft);
  console.log(`${availableParallelism()} cores, Node ${process.version}`);
  console.table(rows);
} finally {
  await stack.stop();
  await stopDatabaseServer();
}
