import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { calls, sharedPlatform, turns } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['api', 'api', 'worker', 'worker'], env: { KEELSON_CONCURRENCY: '30' } });

const budget = (fields) => ({ kind: 'Budget', name: 'cap', scope: 'tenant', period: 'month', ...fields });

/** Each request holds one cent, and costs `share` of that. */
const setUp = (share, also) =>
  platform.setUp({
    model: { price: { input: 0, output: 200 }, maxOutputTokens: 50 },
    script: () => sleep(30, { text: 'Done', usage: { input: 1, output: 50 * share } }),
    also,
  });

const runMany = (admin, count, body = {}) =>
  Promise.all(Array.from({ length: count }, (_, index) => admin.at(platform.servers[index % 2]).run(body)));

const completed = (runs) => runs.filter(({ status }) => status === 'completed').length;
const forUser = (id) => ({ onBehalfOf: { id } });

describe('a budget', () => {
  it('worth 100 holds is never passed by 200 runs at once, and is used to the end', async () => {
    const { admin, model } = await setUp(1, [budget({ usd: 1 })]);
    const runs = await runMany(admin, 200);
    expect(model.requests).toHaveLength(100);
    const stopped = runs.filter(({ status }) => status !== 'completed');
    expect(stopped).toHaveLength(100);
    for (const run of stopped) expect(run).toMatchObject({ status: 'exhausted', cause: { budget: 'cap' } });
    expect(await admin.get('/v1/budgets/cap')).toMatchObject({ spent: { usd: 1 }, held: { usd: 0 } });

    await admin.apply(budget({ usd: 1.01 }));
    expect((await admin.post(`/v1/runs/${stopped[0].id}/resume?wait=50`)).status).toBe('completed');
  });

  it("makes a run wait that is short only of others' holds", async () => {
    const { admin } = await setUp(0.02, [budget({ usd: 0.035 })]);
    expect(completed(await runMany(admin, 20))).toBe(20);
  });

  it.each(['day', 'month', 'total'])('for the %s counts the tokens spent before it was made', async (period) => {
    const { admin } = await setUp(1, []);
    await runMany(admin, 3);
    await admin.apply(budget({ period, tokens: 200 }));
    expect((await admin.get('/v1/budgets/cap')).spent.tokens).toBe(153);
    expect((await admin.run()).status).toBe('exhausted');
    await admin.ok('DELETE', '/v1/budgets/cap');
    expect((await admin.run()).status).toBe('completed');
  });

  it('per user holds for fifty first calls at once, for runs without a user too, and has exceptions', async () => {
    const { admin } = await setUp(1, [budget({ scope: 'user', usd: 0.05, overrides: { vip: { usd: 0.07 } } })]);
    const groups = await Promise.all([
      runMany(admin, 50, forUser('new')),
      runMany(admin, 10),
      runMany(admin, 10, forUser('vip')),
    ]);
    expect(groups.map(completed)).toEqual([5, 5, 7]);
    expect(await admin.list('/v1/budgets/cap/allowances?limit=2')).toMatchObject([
      { subject: null, spent: { usd: 0.05 } },
      { subject: 'new', limit: { usd: 0.05 } },
      { subject: 'vip', limit: { usd: 0.07 }, spent: { usd: 0.07 } },
    ]);
  });

  it('per agent or per key is one allowance for each', async () => {
    const other = { kind: 'Agent', name: 'other', model: 'model' };
    const { admin } = await setUp(1, [
      other,
      budget({ scope: 'agent', usd: 0.03 }),
      budget({ name: 'keys', scope: 'key', usd: 0.04 }),
    ]);
    expect(completed(await runMany(admin, 6))).toBe(3);
    expect(completed(await runMany(admin, 6, { agent: 'other' }))).toBe(1);
    expect(completed(await runMany(await admin.withRole('developer'), 6, { agent: 'other' }))).toBe(2);
  });

  it('counts what tools cost', async () => {
    const { admin, sent } = await platform.setUp({
      model: { price: 0 },
      script: turns(calls(['look'])),
      tools: { look: { effect: 'read', price: { usd: 0.25 } } },
      also: [budget({ usd: 1.1 })],
    });
    expect(completed(await runMany(admin, 10))).toBe(4);
    expect(sent.look).toHaveLength(4);
    expect((await admin.get('/v1/usage?groupBy=tool')).items.at(-1)).toMatchObject({ tool: 'look', usd: 1 });
  });

  it('does not make runs take turns on one row', async () => {
    const { admin } = await setUp(1, [budget({ usd: 100 })]);
    await runMany(admin, 100);
    const client = new pg.Client(platform.stack.database.adminUrl);
    await client.connect();
    await client.query('BEGIN');
    await client.query('SELECT FROM ledger WHERE tenant_id = $1 AND stripe = 0 FOR UPDATE', [admin.tenantId]);
    const runs = Array.from({ length: 100 }, () => admin.run());
    expect((await Promise.any(runs).finally(() => client.end())).status).toBe('completed');
    expect(completed(await Promise.all(runs))).toBe(100);
  });
});

it("the operator's cap stands above a tenant's own budgets", async () => {
  const { admin } = await setUp(1, [budget({ usd: 100 })]);
  await admin.run();
  await platform.operator.ok('PUT', `/v1/tenants/${admin.tenantId}/caps`, { caps: [{ period: 'day', usd: 0.03 }] });
  await admin.ok('DELETE', '/v1/budgets/cap');
  const runs = await runMany(admin, 5);
  expect(completed(runs)).toBe(2);
  expect(runs.map(({ cause }) => cause?.budget)).toContain('operator/day');
  expect((await admin.get('/v1/me')).tenant.caps).toEqual([{ period: 'day', usd: 0.03 }]);
});

it('usage equals the sum of the events, estimates included, and its CSV keeps text as text', async () => {
  const { admin } = await platform.setUp({
    script: (_, index) =>
      [
        { text: 'Half', breaks: 'cut' },
        { text: 'Done', usage: null },
      ][index] ?? { text: 'Done', usage: { input: 70, cached: 30, output: 9 } },
  });
  const runs = [];
  for (const id of ['=cmd()', 'a,"b"\n', '=cmd()']) runs.push(await admin.run(forUser(id)));
  const charges = (await Promise.all(runs.map((run) => admin.events(run))))
    .flat()
    .flatMap(({ data }) => (data.usage ? data : []));
  const sum = (amountOf) => charges.reduce((total, charge) => total + amountOf(charge), 0);
  expect((await admin.get('/v1/usage?groupBy=')).items).toEqual([
    {
      turns: 3,
      inputTokens: sum(({ usage }) => usage.input + (usage.cacheRead ?? 0)),
      outputTokens: sum(({ usage }) => usage.output),
      usd: sum(({ costNanos }) => costNanos) / 1e9,
      estimatedUsd: sum(({ costNanos, estimated }) => (estimated ? costNanos : 0)) / 1e9,
    },
  ]);
  expect(charges.filter(({ estimated }) => estimated)).toHaveLength(2);
  expect(await admin.list('/v1/usage?limit=1')).toMatchObject([
    { user: '=cmd()', agent: 'agent', model: 'model', turns: 2 },
    { turns: 1 },
  ]);

  const csv = await (await admin.fetch('GET', '/v1/usage?groupBy=user', undefined, { accept: 'text/csv' })).text();
  expect(csv.split('\r\n')).toEqual([
    'user,turns,inputTokens,outputTokens,usd,estimatedUsd',
    expect.stringMatching(/^'=cmd\(\),2,/),
    '"a,""b""\n",1,70,9,0.000088,0',
    '',
  ]);
});
