import { hash, randomBytes, randomUUID } from 'node:crypto';
import { dayOf, linkText } from '@keelson/contracts';
import { eventually, gate } from '@keelson/testkit';
import { expect, it } from 'vitest';
import { calls, sharedPlatform } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['api', 'worker'] });
const query = (sql, values = []) => platform.stack.query(sql, values);

const SUMS = [
  `SELECT account, subject, sum(spent) AS spent, sum(held) AS held FROM ledger WHERE tenant_id = $1
   GROUP BY 1, 2 ORDER BY 1, 2`,
  `SELECT day, agent, model, tool, end_user, key_id, sum(turns) AS turns, sum(tokens) AS tokens, sum(nanos) AS nanos,
          sum(output_tokens) AS output, sum(held_nanos) AS held
   FROM usage WHERE tenant_id = $1 GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY 1, 2, 3, 4, 5, 6`,
];
const sumsOf = ({ tenantId }) => Promise.all(SUMS.map((sql) => query(sql, [tenantId])));
const statusOf = async (admin, path, method = 'GET', body = undefined) => (await admin.send(method, path, body)).status;
const erase = (admin, { id }) => admin.ok('DELETE', `/v1/runs/${id}`);

async function rebuild({ tenantId }) {
  expect(await platform.stack.cli(['admin', 'rebuild', '--tenant', tenantId])).toMatchObject({ code: 0 });
}

async function tablesWith(marker) {
  const found = [];
  for (const { name } of await query(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1',
  )) {
    if ((await query(`SELECT FROM ${name} t WHERE strpos(t::text, $1) > 0`, [marker])).length > 0) found.push(name);
  }
  return found;
}

/** The first word of the input names the tool that the model calls, with all of the input as its argument. */
const setUp = (handler = undefined) =>
  platform.setUp({
    script: ({ turn, messages }) =>
      turn === 0 ? calls([messages[1].content.split(' ')[0], { note: messages[1].content }]) : { text: 'Done' },
    tools: { pay: { handler }, held: {} },
    rules: [{ id: 'some', tools: ['pay'], verdict: 'allow' }],
    totals: [{ name: 'calls', per: 'user' }],
    also: ['tenant', 'agent', 'key', 'user'].map((scope) => ({
      kind: 'Budget',
      name: scope,
      scope,
      period: 'month',
      usd: 100,
    })),
  });

async function subscribe(admin) {
  await admin.ok('PUT', '/v1/secrets/signing', { value: `whsec_${randomBytes(32).toString('base64')}` });
  const http = { url: platform.world.serve().url, secrets: [{ secret: 'signing' }] };
  await admin.apply({ kind: 'Webhook', name: 'hook', events: ['*'], http });
}

const filed = () => eventually(async () => (await query('SELECT FROM outbox')).length === 0);

/** Starts a run with the first events of `like`, as a child of `parent`, through the statement that all commits use. */
async function startChild(admin, parent, like = parent, id = randomUUID()) {
  const stored = await query('SELECT * FROM run_events WHERE run_id = $1 AND seq <= 3 ORDER BY seq', [like.id]);
  const at = Date.now();
  let previous = id;
  const events = stored.map(({ seq, version, type, actor, data: text }) => {
    const data = seq === 1 ? JSON.stringify({ agent: 'agent', mode: 'live', parentId: parent?.id }) : text;
    previous = hash('sha256', linkText(previous, { seq, version, type, at, actor, data }));
    return { line: `${type}\t${data}`, hash: previous };
  });
  const facts = { agent: 'agent', tags: [], words: '', parent_id: parent?.id, created_at: at, updated_at: at };
  const head = { id, after: 0, head: 3, version: 1, status: 'queued', wake_ms: 0, ...facts };
  await query(`SELECT commit_runs($1, NULL, $2, '[]', $3, '[]', '[]', 0::smallint, '[]', '[]')`, [
    admin.tenantId,
    JSON.stringify([head]),
    [
      id,
      at,
      1,
      3,
      1,
      stored[0].actor,
      events.map((event) => event.hash).join(''),
      events.map(({ line }) => line).join('\n'),
    ].join('\x1f'),
  ]);
  return admin.rested({ id });
}

it('erases a run with its descendants, and keeps what they spent through a rebuild', async () => {
  const { admin } = await setUp();
  await subscribe(admin);
  const body = { agent: 'agent', input: 'pay MARK-1', externalId: 'MARK-1', onBehalfOf: { id: 'u', note: 'MARK-1' } };
  const start = (key) => admin.send('POST', '/v1/runs?wait=50', body, { 'idempotency-key': key });
  const run = (await start('first')).body;
  await start('same external id');
  const [held, kept] = await Promise.all([admin.run({ input: 'held MARK-1' }), admin.run({ input: 'pay KEPT' })]);
  const grandchild = await startChild(admin, await startChild(admin, run), held);
  await admin.post(`/v1/runs/${held.id}/cancel`);
  await admin.send('POST', `/v1/runs/${held.id}/messages`, { content: 'MARK-1' });
  await admin.post(`/v1/runs/${grandchild.id}/messages`, { content: 'Unread MARK-1' });
  await filed();
  expect(await tablesWith('MARK-1')).toEqual(
    expect.arrayContaining(['dead_letters', 'deliveries', 'run_commits', 'runs', 'waits']),
  );
  const before = await sumsOf(admin);
  expect(before[0].map(({ account }) => account)).toContainEqual(expect.stringContaining('tally/'));

  await Promise.all([erase(admin, run), erase(admin, held)]);
  expect([await tablesWith('MARK-1'), await sumsOf(admin)]).toEqual([[], before]);
  await rebuild(admin);
  expect([await tablesWith('MARK-1'), await sumsOf(admin)]).toEqual([[], before]);

  for (const key of ['first', 'same external id', 'first']) expect((await start(key)).status).toBe(404);
  expect(await query('SELECT sealed FROM idempotency_keys WHERE tenant_id = $1', [admin.tenantId])).toEqual([
    { sealed: 'erased' },
    { sealed: 'erased' },
  ]);
  for (const path of ['', '/events', '/context']) expect(await statusOf(admin, `/v1/runs/${run.id}${path}`)).toBe(404);
  expect(await statusOf(admin, `/v1/runs/${run.id}/messages`, 'POST', { content: 'Again' })).toBe(404);
  expect(await statusOf(admin, `/v1/runs/${run.id}`, 'DELETE')).toBe(404);
  await expect(startChild(admin, undefined, kept, run.id)).rejects.toThrow('was erased');
  await expect(startChild(admin, run, kept)).rejects.toThrow('was erased');
  await query(`INSERT INTO dead_letters VALUES ($1, $2, $2, 'MARK-1', 'Late')`, [admin.tenantId, run.id]);
  expect(await tablesWith('MARK-1')).toEqual([]);
  expect(await admin.list('/v1/runs')).toEqual([kept]);
  expect(await admin.list('/v1/audit?action=run.erased')).toHaveLength(4);
});

it('ends runs with a call in flight, and lets nothing back in when the call returns', async () => {
  const answer = gate();
  const { admin, sent } = await setUp(() => answer.then(() => ({ late: 'MARK-2' })));
  const slow = platform.model(() => answer.then(() => ({ text: 'MARK-2' })), { name: 'slow' });
  await admin.apply(slow.resource, { kind: 'Agent', name: 'slow', model: 'slow' });
  const runs = [await admin.start({ input: 'pay MARK-2' }), await admin.start({ agent: 'slow' })];
  await eventually(() => sent.pay.length === 1 && slow.requests.length === 1);
  expect((await admin.get('/v1/budgets/tenant')).held.usd).toBeGreaterThan(0);

  await Promise.all(runs.map((run) => erase(admin, run)));
  answer.open();
  expect((await admin.run({ input: 'held' })).status).toBe('waiting');
  expect((await admin.get('/v1/budgets/tenant')).held).toEqual({ usd: 0, tokens: 0 });
  expect(await tablesWith('MARK-2')).toEqual([]);
});

it("erases an end user's id everywhere, and keeps everyone else's totals", async () => {
  const { admin } = await setUp();
  await subscribe(admin);
  await admin.apply({ kind: 'Budget', name: 'alerts', scope: 'user', period: 'day', tokens: 1_000_000, alertAt: [50] });
  const user = 'MARK-3 "\u0000\ud800%';
  const [first] = await Promise.all([user, user, 'other'].map((id) => admin.run({ input: 'pay', onBehalfOf: { id } })));
  await admin.run({ input: 'held', onBehalfOf: { id: user } });
  await erase(admin, first);
  await query(
    `SELECT announce_marks($1, ('usd/user/month/' || to_char(now(), 'YYYY-MM'), $2, false, 1, 0, NULL, false, '{1}')::posting)`,
    [admin.tenantId, JSON.stringify(user)],
  );
  const alert = {
    account: `tokens/user/day/${dayOf(Date.now())}`,
    subject: JSON.stringify(user),
    mark: 5e5,
    spent: 5e5,
  };
  await query(`INSERT INTO outbox (tenant_id, topic, payload) VALUES ($1, 'budget_alert', $2)`, [
    admin.tenantId,
    JSON.stringify(alert),
  ]);
  await filed();
  expect(await query(`SELECT FROM deliveries WHERE event = 'budget.threshold'`)).toHaveLength(1);
  expect(await tablesWith('MARK-3')).toEqual(
    expect.arrayContaining(['budget_alerts', 'ledger', 'tombstones', 'usage']),
  );
  const totals = () =>
    Promise.all(
      ['usage?groupBy=agent', 'usage?groupBy=key', 'usage?user=other', 'budgets/tenant'].map((path) =>
        admin.get(`/v1/${path}`),
      ),
    );
  const before = await totals();

  expect(await admin.post('/v1/erasures', { user })).toEqual({ runs: 2 });
  const sums = await sumsOf(admin);
  expect([await tablesWith('MARK-3'), await totals()]).toEqual([[], before]);
  await rebuild(admin);
  expect([await tablesWith('MARK-3'), await totals(), await sumsOf(admin)]).toEqual([[], before, sums]);
  expect((await admin.list('/v1/usage?groupBy=user')).map((row) => row.user)).toEqual(['(erased)', 'other']);
  expect(await admin.list('/v1/audit?action=end_user.erased')).toMatchObject([{ detail: { runs: 2 } }]);
  expect(await admin.post('/v1/erasures', { user })).toEqual({ runs: 0 });
});

it('erases old runs that have ended, once retention is set', async () => {
  const { admin } = await setUp();
  const [old, parent, waiting, recent] = await Promise.all(
    ['pay', 'pay', 'held', 'pay'].map((input) => admin.run({ input })),
  );
  const child = await startChild(admin, parent, waiting);
  await query(`UPDATE runs SET updated_at = now() - interval '31 days' WHERE id = ANY ($1)`, [
    [old.id, parent.id, waiting.id],
  ]);
  await startChild(admin, old);
  expect(await admin.get('/v1/retention')).toEqual({ days: null });
  for (const days of [0, 1.5, '30', 1e9]) expect(await statusOf(admin, '/v1/retention', 'PUT', { days })).toBe(400);

  await admin.ok('PUT', '/v1/retention', { days: 30 });
  await eventually(async () => (await statusOf(admin, `/v1/runs/${old.id}`)) === 404);
  const idsOf = (runs) => new Set(runs.map(({ id }) => id));
  expect(idsOf(await admin.list('/v1/runs'))).toEqual(idsOf([parent, child, waiting, recent]));

  await admin.post(`/v1/runs/${child.id}/cancel`);
  platform.servers.push(await platform.stack.start('worker'));
  await eventually(async () => (await statusOf(admin, `/v1/runs/${parent.id}`)) === 404);
  expect(await admin.ok('PUT', '/v1/retention', { days: null })).toEqual({ days: null });
  expect(await admin.list('/v1/audit?action=retention.set')).toMatchObject([
    { detail: { days: null } },
    { detail: { days: 30 } },
  ]);
});

it("lets only a tenant's admin erase, and no role delete the events of a run without a tombstone", async () => {
  const [{ admin }, other] = await Promise.all([setUp(), platform.tenant()]);
  const run = await admin.run({ input: 'pay' });
  const developer = await admin.withRole('developer');
  expect(await statusOf(developer, `/v1/runs/${run.id}`, 'DELETE')).toBe(403);
  expect(await statusOf(developer, '/v1/erasures', 'POST', { user: 'u' })).toBe(403);
  expect(await statusOf(developer, '/v1/retention', 'PUT', { days: 1 })).toBe(403);
  expect(await statusOf(other, `/v1/runs/${run.id}`, 'DELETE')).toBe(404);

  const events = await admin.events(run);
  const asApp = ({ tenantId }, sql) =>
    query(`DO $$ BEGIN SET LOCAL ROLE keelson_app; PERFORM enter_tenant('${tenantId}'); ${sql}; END $$`);
  for (const sql of ['DELETE FROM run_commits', `UPDATE run_commits SET events = ''`, 'DELETE FROM tombstones'])
    await expect(asApp(admin, sql)).rejects.toThrow('permission denied');
  await asApp(other, `INSERT INTO tombstones VALUES (current_tenant(), '${run.id}', now(), 0, '', '', '', '')`);
  for (const tenant of [admin, other]) await asApp(tenant, `PERFORM erase_events('{${run.id}}')`);
  expect(await admin.events(run)).toEqual(events);
});

it('settles the hold of a run whose worker has died', async () => {
  const answer = gate();
  const { admin, model } = await platform.setUp({
    script: () => answer.then(() => ({ text: 'Done' })),
    also: [{ kind: 'Budget', name: 'tenant', period: 'month', usd: 100 }],
  });
  const run = await admin.start();
  await eventually(() => model.requests.length === 1);
  await Promise.all(platform.servers.slice(1).map((worker) => worker.kill()));
  await erase(admin, run);
  answer.open();
  const { held, spent } = await admin.get('/v1/budgets/tenant');
  expect(held).toEqual({ usd: 0, tokens: 0 });
  expect(spent.usd).toBeGreaterThan(0);
});
