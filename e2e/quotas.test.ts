import { Keelson } from '@keelson/sdk';
import { eventually } from '@keelson/testkit';
import { expect, it } from 'vitest';
import { sharedPlatform } from './support/platform.ts';

// With no worker, a run stays queued.
const platform = sharedPlatform({ roles: ['api', 'api'] });

const RUN = { agent: 'agent', input: 'Go' };

const setQuota = ({ tenantId }, quota) => platform.operator.ok('PUT', `/v1/tenants/${tenantId}/quota`, quota);
const times = (length, send) => Promise.all(Array.from({ length }, send));

it("a quota has high defaults, and a change is in the tenant's audit trail", async () => {
  const admin = await platform.tenant();
  const path = `/v1/tenants/${admin.tenantId}/quota`;
  expect(await platform.operator.get(path)).toEqual({ requestsPerSecond: 20_000, backlog: 100_000 });
  await setQuota(admin, { backlog: 7 });
  expect(await platform.operator.get(path)).toEqual({ requestsPerSecond: 20_000, backlog: 7 });
  expect(await admin.list('/v1/audit?action=quota.set')).toMatchObject([{ detail: { backlog: 7 } }]);
  expect((await platform.operator.send('PUT', path, { backlog: 0 })).status).toBe(400);
});

it('past its backlog a tenant starts no run on any process, until one has gone', async () => {
  const { admin } = await platform.setUp();
  await setQuota(admin, { backlog: 5 });
  const answers = await times(20, () => admin.send('POST', '/v1/runs', RUN));
  const started = answers.filter(({ status }) => status === 201);
  expect(started).toHaveLength(5);

  const elsewhere = admin.at(platform.servers[1]);
  const again = () => elsewhere.send('POST', '/v1/runs', RUN, { 'idempotency-key': 'once' });
  const { status, body, headers } = await again();
  expect([status, body.code, headers.get('retry-after')]).toEqual([429, 'backlog_full', '1']);
  await (await platform.setUp()).admin.start();

  await admin.post(`/v1/runs/${started[0].body.id}/cancel?wait=0`);
  await eventually(async () => (await again()).status === 201);
});

it('past its rate a tenant is told when to come back, and can still stop things', async () => {
  const { admin } = await platform.setUp();
  const run = await admin.start();
  await setQuota(admin, { requestsPerSecond: 1 });
  const keelson = new Keelson({ url: admin.url, apiKey: admin.key });
  const refusal = await eventually(() =>
    keelson.runs.read(run.id).then(
      () => false,
      (error) => error,
    ),
  );
  expect(refusal).toMatchObject({ status: 429, code: 'rate_limited', retryAfterSeconds: expect.any(Number) });

  await admin.post(`/v1/runs/${run.id}/cancel?wait=0`);
  await admin.post('/v1/kill-switches', { scope: 'tenant', reason: 'Runaway' });
  const other = await platform.tenant();
  await times(10, () => other.get('/v1/runs'));
  await eventually(() => admin.get('/v1/runs'));
});

it('what one process admits counts on the others', async () => {
  const admin = await platform.tenant();
  await setQuota(admin, { requestsPerSecond: 1 });
  const clients = platform.servers.map((server) => admin.at(server));
  // Alone, a process is never more than a second from its next request.
  await eventually(async () => {
    const answers = await Promise.all(clients.map((client) => client.send('GET', '/v1/me')));
    return answers.some(({ headers }) => Number(headers.get('retry-after')) > 1);
  });
  expect(await platform.stack.query('SELECT FROM request_buckets WHERE tenant_id = $1', [admin.tenantId])).toHaveLength(
    1,
  );
});
