// Lists among 100,000 runs, and opens a trace of 5,000 events in the `chromium` on the PATH.
// Run `npm run setup` in the root, then `node bench/console-runs.ts` on Node 22.19 or later.
/* oxlint-disable no-restricted-imports -- This folder is outside the workspace, so the test kit has no name here. */
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { availableParallelism, loadavg } from 'node:os';
import startDatabaseServer from '../packages/testkit/src/global-setup.ts';
import { ScriptedModel, startStack, ToolWorld, type Stack } from '../packages/testkit/src/index.ts';

// The browser tests' own Playwright, client and sign-in.
const { chromium } = createRequire(new URL('../e2e/', import.meta.url))('@playwright/test');
const { Client } = await import(import.meta.resolve('../e2e/support/client.ts'));
const { signIn } = await import(import.meta.resolve('../e2e/console/support/sign-in.ts'));
type Admin = InstanceType<typeof Client>;

const RUNS = 100_000;
const REAL_RUNS = 10;
const SAMPLES = 40;
const OPENINGS = 5;
const LONG_RUN = { turns: 33, callsPerTurn: 50 };

const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString();

const QUERIES = {
  all: '',
  status: 'status=completed',
  'statuses that no run has': 'status=failed&status=waiting',
  agent: 'agent=agent',
  user: 'user=user-77',
  metadata: 'metadata=team=3',
  'rare metadata': 'metadata=team=none',
  'last day': `since=${daysAgo(1)}`,
  'one old day': `since=${daysAgo(61)}&until=${daysAgo(60)}`,
  search: 'search=refund',
  'search for one old run': 'search=order 11 of user-3',
};

const percentile = (values: number[], share: number): number =>
  Math.round(values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1] ?? 0);

const summary = (ms: number[]): object => ({
  'p50 ms': percentile(ms, 0.5),
  'p95 ms': percentile(ms, 0.95),
  load: loadavg()[0],
});

async function makeRealRuns(admin: Admin): Promise<{ id: string; seq: number }> {
  const [models, world] = await Promise.all([ScriptedModel.start(), ToolWorld.start()]);
  const { baseUrl } = models.serve(({ turn, body }) => {
    const calls = Array.from({ length: LONG_RUN.callsPerTurn }, (_, item) => ({ name: 'order', args: { turn, item } }));
    return body.tools && turn < LONG_RUN.turns ? { calls } : { text: 'Done' };
  });
  await admin.apply(
    {
      kind: 'Model',
      name: 'model',
      provider: 'openai-compatible',
      model: 'scripted',
      baseUrl,
      price: { input: 1, output: 2 },
    },
    { kind: 'Tool', name: 'order', effect: 'read', http: { url: world.serve(() => ({ total: 90 })).url } },
    { kind: 'Agent', name: 'agent', model: 'model' },
    { kind: 'Agent', name: 'long', model: 'model', tools: ['order'], limits: { turns: 100, toolCalls: 5000 } },
  );
  for (let team = 0; team < REAL_RUNS; team++)
    await admin.run({ input: 'Refund', onBehalfOf: { id: `user-${team}` }, metadata: { team } });
  let long = await admin.run({ agent: 'long', metadata: { team: 'none' } });
  while (long.status === 'running') long = await admin.rested(long);
  await Promise.all([models.stop(), world.stop()]);
  return long;
}

/** Over 70 days, in the order of their ids. The copies have no events, which a list does not read. */
async function multiply({ query }: Stack): Promise<void> {
  const copies = RUNS / REAL_RUNS;
  await query(`
    INSERT INTO runs
    SELECT copied.* FROM generate_series(1, ${copies - 1}) copy, runs,
    LATERAL (SELECT runs.created_at - (${copies} - copy) * interval '10 minutes' AS at) made,
    jsonb_populate_record(runs, jsonb_build_object(
      'id', lpad(to_hex((extract(epoch FROM made.at) * 1000)::bigint), 12, '0') || substr(replace(runs.id::text, '-', ''), 13),
      'created_at', made.at,
      'end_user', '"user-' || copy % 1000 || '"',
      'words', 'please refund the damaged order ' || copy || ' of ' || btrim(runs.end_user, '"'))) copied
    WHERE runs.agent = 'agent' ORDER BY copied.id`);
  await query('VACUUM ANALYZE');
}

async function list(admin: Admin, query: string): Promise<void> {
  const response: Response = await admin.fetch('GET', `/v1/runs?${query}`);
  const text = await response.text();
  if (!response.ok) throw new Error(`${query}: ${text}`);
}

async function time(times: number, act: () => Promise<unknown>): Promise<number[]> {
  const ms: number[] = [];
  for (let sample = 0; sample < times; sample++) {
    const startMs = performance.now();
    await act();
    ms.push(performance.now() - startMs);
  }
  return ms;
}

/** Timed in the page, from the click on the run in the list until the first row of its trace is painted. */
const OPEN_TRACE = `new Promise((resolve) => {
  const startMs = performance.now();
  const look = () => document.querySelector('[role=treeitem]')
    ? setTimeout(() => resolve(performance.now() - startMs))
    : requestAnimationFrame(look);
  document.querySelector('tbody a').click();
  look();
})`;

async function openTraces(stack: Stack, admin: Admin): Promise<number[]> {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  try {
    const context = await browser.newContext({ baseURL: admin.url, viewport: { width: 1440, height: 900 } });
    await signIn(context, { stack, servers: [{ url: admin.url }] }, admin, {});
    const page = await context.newPage();
    const ms: number[] = [];
    for (let opening = 0; opening < OPENINGS; opening++) {
      await page.goto('/runs/?agent=long');
      await page.locator('tbody a').waitFor();
      ms.push(await page.evaluate(OPEN_TRACE));
    }
    return ms;
  } finally {
    await browser.close();
  }
}

/** Of the filters that no index serves, under row-level security as in the server. */
async function printPlans({ query }: Stack, tenantId: string): Promise<void> {
  const oldDay = `created_at >= '${daysAgo(61)}' AND created_at < '${daysAgo(60)}'`;
  for (const filter of [`words LIKE '%refund%'`, `tags @> '{none}'`, oldDay]) {
    const lines = await query<{ 'QUERY PLAN': string }>(`
      SET ROLE keelson_app; SET keelson.tenant = '${tenantId}';
      EXPLAIN ANALYZE SELECT id, view FROM runs WHERE tenant_id = '${tenantId}' AND ${filter} ORDER BY id DESC LIMIT 51`);
    console.log(`${lines.map((line) => line['QUERY PLAN']).join('\n')}\n`);
  }
}

const stopDatabaseServer = await startDatabaseServer();
const stack = await startStack();
try {
  const { url } = await stack.start('all');
  const { id, apiKey } = await new Client(url, stack.operatorKey).post('/v1/tenants', { name: 'Bench' });
  const admin = new Client(url, apiKey);
  const long = await makeRealRuns(admin);
  await multiply(stack);
  const rows: Record<string, object> = {};
  for (const [name, query] of Object.entries(QUERIES))
    rows[name] = summary(await time(SAMPLES, () => list(admin, query)));
  console.log(`${availableParallelism()} cores, Node ${process.version}`);
  console.table(rows);
  await printPlans(stack, id);
  console.table({ [`trace of ${long.seq} events`]: summary(await openTraces(stack, admin)) });
} finally {
  await stack.stop();
  await stopDatabaseServer();
}
