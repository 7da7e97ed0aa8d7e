import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { Client } from './support/client.ts';
import { calls, sharedPlatform, turns } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['all', 'worker'] });

const READS = ['read', 'readRuns', 'readGovernance'];
const ALLOWED = {
  viewer: READS,
  reviewer: [...READS, 'decide', 'answer'],
  developer: [...READS, 'run', 'answer', 'configure'],
  admin: [...READS, 'run', 'answer', 'configure', 'decide', 'manageKeys', 'administer'],
};

async function routes() {
  const { paths } = await platform.operator.get('/openapi.json');
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      path,
      method: method.toUpperCase(),
      access: operation['x-access'],
    })),
  );
}

const waitingTenant = async () => {
  const tenant = await platform.setUp({
    script: turns(calls(['pay'])),
    tools: { pay: {} },
    rules: [],
    secrets: { KEY: 'value' },
  });
  return { ...tenant, run: await tenant.admin.run() };
};

describe('every route', () => {
  it('refuses no key, a wrong key and each role that lacks its permission', async () => {
    const admin = await platform.tenant();
    const clients = await Promise.all(
      Object.keys(ALLOWED).map(async (role) => [ALLOWED[role], await admin.withRole(role)]),
    );
    clients.push(
      [['operate', 'configure', 'readGovernance'], platform.operator],
      [['run', 'readRuns', 'answer'], await admin.withRole('developer', { agents: ['a'] })],
    );
    const guarded = (await routes()).filter(({ access }) => access !== 'public');
    expect(guarded.length).toBeGreaterThan(40);
    for (const { path, method, access } of guarded) {
      const call = async (client) => {
        const response = await client.fetch(method, path.replaceAll(/\{\w+\}/g, 'x'));
        // A stream has no end to wait for.
        await response.body?.cancel();
        return response.status;
      };
      for (const key of [undefined, 'wrong', `${admin.key.slice(0, -4)}AAAA`])
        expect(await call(new Client(admin.url, key)), path).toBe(401);
      for (const [permissions, client] of clients) {
        expect(await call(client), `${method} ${path}`).toBeOneOf(
          permissions.includes(access) ? [200, 400, 404] : [403],
        );
      }
    }
  });

  it("answers 404 to another tenant's ids, and lists none of its things", async () => {
    const { admin, run } = await waitingTenant();
    const [key] = await admin.list('/v1/keys');
    const stranger = await platform.tenant();
    const ids = {
      runs: run.id,
      approvals: run.waitingOn[0].id,
      waits: run.waitingOn[0].id,
      keys: key.id,
      secrets: 'KEY',
      models: 'model',
      tools: 'pay',
      policies: 'policy',
      agents: 'agent',
      budgets: 'b',
    };
    const bodies = {
      messages: { content: 'Hello' },
      decision: { decision: 'approve' },
      resolve: { resolution: 'happened' },
    };
    for (const { path, method, access } of await routes()) {
      if (['public', 'operate'].includes(access) || method === 'PUT') continue;
      const [, , collection, id, action] = path.split('/');
      if (id?.startsWith('{'))
        expect(
          (await stranger.send(method, path.replace(id, ids[collection] ?? run.id), bodies[action])).status,
          path,
        ).toBe(404);
      else if (method === 'GET' && path !== '/v1/changes') {
        const text = await (await stranger.fetch(method, path)).text();
        for (const trace of [run.id, key.id, admin.tenantId, '"pay"', '"agent"', 'KEY'])
          expect(text, path).not.toContain(trace);
      }
    }
    expect(await admin.get(`/v1/runs/${run.id}`)).toEqual(run);
  });

  it('but the health checks is absent from a worker', async () => {
    const worker = platform.operator.at(platform.servers[1]);
    const statuses = await Promise.all(
      ['/healthz', '/readyz', '/v1/tenants', '/openapi.json'].map((path) => worker.send('GET', path)),
    );
    expect(statuses.map(({ status }) => status)).toEqual([200, 200, 404, 404]);
  });
});

describe('a key', () => {
  it('is stored only as a hash, also where its answer is kept for a repeat', async () => {
    const admin = await platform.tenant();
    const create = () => admin.ok('POST', '/v1/keys', { name: 'ci', role: 'viewer' }, { 'idempotency-key': 'k' });
    const { key } = await create();
    expect((await create()).key).toBe(key);
    const stored = await platform.stack.query(
      'SELECT k::text FROM api_keys k UNION ALL SELECT i::text FROM idempotency_keys i',
    );
    expect(JSON.stringify([stored, await admin.list('/v1/keys')])).not.toContain(key.slice(-43));
  });

  it('stops working when it is revoked, unless it is the last admin key', async () => {
    const admin = await platform.tenant();
    const viewer = await admin.withRole('viewer');
    const [own, other] = await admin.list('/v1/keys');
    await admin.ok('DELETE', `/v1/keys/${other.id}`);
    expect((await viewer.send('GET', '/v1/runs')).status).toBe(401);
    expect((await admin.send('DELETE', `/v1/keys/${own.id}`)).body).toMatchObject({ code: 'in_use' });
  });

  it('that is limited to named agents neither runs nor sees the others', async () => {
    const { admin } = await platform.setUp({ also: [{ kind: 'Agent', name: 'other', model: 'model' }] });
    const limited = await admin.withRole('developer', { agents: ['other'] });
    const [hidden, own] = [await admin.run({ externalId: 'x' }), await limited.run({ agent: 'other' })];
    expect((await limited.send('POST', '/v1/runs', { agent: 'agent', input: 'Go' })).status).toBe(403);
    expect((await limited.send('POST', '/v1/runs', { agent: 'other', input: 'Go', externalId: 'x' })).status).toBe(409);
    for (const path of ['', '/events'])
      expect((await limited.send('GET', `/v1/runs/${hidden.id}${path}`)).status).toBe(404);
    expect((await limited.send('POST', `/v1/runs/${hidden.id}/cancel`)).status).toBe(404);
    expect((await limited.list('/v1/runs')).map(({ id }) => id)).toEqual([own.id]);
  });
});

describe("the application's role", () => {
  async function asApplication(tenantId, sql) {
    const client = new pg.Client(platform.stack.database.url);
    await client.connect();
    try {
      await client.query(`SET ROLE keelson_app; SET keelson.tenant = '${tenantId}'`);
      return (await client.query(sql)).rows;
    } finally {
      await client.end();
    }
  }

  it('is bound by forced row-level security on every table that has tenants', async () => {
    await waitingTenant();
    const stranger = await platform.tenant();
    const tables = await platform.stack.query(`
      SELECT relname AS name, relforcerowsecurity AND relrowsecurity AS sealed FROM pg_class
      WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace`);
    expect(
      tables
        .filter(({ sealed }) => !sealed)
        .map(({ name }) => name)
        .toSorted(),
    ).toEqual(['_prisma_migrations', 'workers']);
    for (const { name } of tables.filter(({ sealed }) => sealed)) {
      if (name.startsWith('sign_in_')) {
        await expect(asApplication(stranger.tenantId, `SELECT FROM ${name}`)).rejects.toThrow('permission denied');
        continue;
      }
      const foreign = `SELECT FROM ${name} WHERE ${name === 'tenants' ? 'id' : 'tenant_id'} <> '${stranger.tenantId}'`;
      expect(await asApplication(stranger.tenantId, foreign), name).toEqual([]);
      expect(await asApplication('', `SELECT FROM ${name}`), name).toEqual([]);
    }
  });

  it("can neither change the log nor write into another tenant's", async () => {
    const { admin } = await waitingTenant();
    const other = await platform.tenant();
    for (const sql of ['UPDATE run_events SET data = data', 'DELETE FROM run_events', 'TRUNCATE run_events']) {
      await expect(asApplication(admin.tenantId, sql)).rejects.toThrow('permission denied');
    }
    const copy = `INSERT INTO run_events SELECT gen_random_uuid(), '${other.tenantId}', at, seq, version, type, actor, hash, data FROM run_events`;
    await expect(asApplication(admin.tenantId, copy)).rejects.toThrow('row-level security');
  });
});
