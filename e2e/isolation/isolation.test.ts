import pg from 'pg';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { Client } from '../support/client.ts';
import { sharedPlatform } from '../support/platform.ts';
import { exampleOf, resolved, ROUTES } from './openapi.ts';
import { BODIES, furnish, MARK, ownersPath } from './owner.ts';
import { GAPS, rowsOf, TENANT_TABLES } from './tables.ts';

const EVERYONE = ['viewer', 'reviewer', 'developer', 'admin'];

/** Who has each permission, as the docs say. `limited` is a key for named agents only, and `runner` for named tools. */
const HOLDERS = {
  read: EVERYONE,
  readRuns: [...EVERYONE, 'limited'],
  readGovernance: [...EVERYONE, 'operator'],
  run: ['developer', 'admin', 'limited'],
  decide: ['reviewer', 'admin'],
  answer: ['reviewer', 'developer', 'admin', 'limited'],
  configure: ['developer', 'admin', 'operator'],
  manageCredentials: ['developer', 'admin'],
  reviewMemory: ['reviewer', 'admin'],
  serve: ['admin', 'runner'],
  manageKeys: ['admin'],
  administer: ['admin'],
  operate: ['operator'],
};

const PUBLIC =
  /^(GET \/(healthz|readyz|\.well-known\/jwks\.json|v1\/log\/key)|POST \/v1\/callbacks\/\{token\}|\w+ \/v1\/session(\/[\w-]+)?)$/;

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

const platform = sharedPlatform({ roles: ['api'] });
const guarded = ROUTES.filter(({ access }) => access !== 'public');
let owner;

beforeAll(async () => {
  const worker = await platform.stack.start('worker');
  owner = await furnish(platform);
  // From here on, only a request can change the owner's rows.
  await worker.stop();
  owner.rows = await rowsOf(platform.stack, owner.admin.tenantId);
  owner.traces = [MARK, ...new Set(JSON.stringify(owner.rows).match(UUID))];
});

/** A stream has no end to wait for, so its first chunk stands for it. */
async function call(client, method, path, body = undefined) {
  const response = await client.fetch(method, path, body);
  if (!response.headers.get('content-type')?.startsWith('text/event-stream'))
    return { status: response.status, text: await response.text() };
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const { value: text = '' } = await reader.read();
  await reader.cancel();
  return { status: response.status, text };
}

describe('without the permission', () => {
  let callers;

  beforeAll(async () => {
    const admin = await platform.tenant();
    callers = { operator: platform.operator, limited: await admin.withRole('developer', { agents: ['a'] }) };
    callers.runner = await admin.withRole('developer', { tools: ['t'] });
    for (const role of EVERYONE) callers[role] = await admin.withRole(role);
  });

  it('only the health checks, public keys and signing in are open', () => {
    const open = ROUTES.filter(({ access, name }) => access === 'public' && !PUBLIC.test(name)).map(({ name }) => name);
    expect(open, 'If anyone may call these, add them to PUBLIC').toEqual([]);
    expect(guarded.length).toBeGreaterThan(80);
  });

  it.for(guarded)('$name refuses no key, a wrong key and each lower role', async ({ method, path, access }) => {
    expect(HOLDERS, 'Say in HOLDERS who has this permission').toHaveProperty([access]);
    const statusFor = async (client) => (await call(client, method, path.replaceAll(/\{\w+\}/g, 'x'))).status;
    for (const key of [undefined, 'wrong', `${callers.admin.key.slice(0, -4)}AAAA`])
      expect(await statusFor(new Client(callers.admin.url, key)), `With the key ${key}`).toBe(401);
    for (const [role, client] of Object.entries(callers)) {
      const status = await statusFor(client);
      if (HOLDERS[access].includes(role)) expect(status, role).toBeOneOf([200, 201, 204, 400, 404]);
      else expect(status, role).toBe(403);
    }
  });
});

describe("with another tenant's ids", () => {
  /** The least request that is valid, then one more for each optional field that can name a thing of the owner. */
  async function requestsFor(route) {
    const path = await ownersPath(owner, route.path);
    const needed = route.query
      .filter(({ required }) => required)
      .map(({ name, schema }) => [name, owner.fields[name] ?? exampleOf(schema)]);
    const body = route.body && { ...exampleOf(route.body, owner.fields), ...BODIES[route.name] };
    const request = (query, more = {}) => ({
      url: `${path}?${new URLSearchParams([...needed, ...query])}`,
      body: body && { ...body, ...more },
    });
    const inQuery = route.query.filter(({ name, required }) => !required && name in owner.fields);
    const inBody = Object.entries((body && resolved(route.body).properties) ?? {}).filter(
      ([name, { type }]) => type === 'string' && name in owner.fields && !(name in body),
    );
    return [
      request([]),
      ...inQuery.map(({ name }) => request([[name, owner.fields[name]]])),
      ...inBody.map(([name]) => request([], { [name]: owner.fields[name] })),
    ];
  }

  /** A refusal may repeat what was asked for. */
  function leaksIn(text, request) {
    const asked = JSON.stringify(request).match(new RegExp(`${MARK}[\\w-]*|${UUID.source}`, 'g')) ?? [];
    const unasked = asked.reduce((rest, echo) => rest.replaceAll(echo, ''), text);
    return owner.traces.filter((trace) => unasked.includes(trace));
  }

  it.for(guarded.filter(({ access }) => access !== 'operate'))('$name shows and changes nothing', async (route) => {
    const stranger = await platform.tenant();
    // A PUT by name makes the caller a thing of its own.
    const findsNothing = route.path.includes('{') && !(route.method === 'PUT' && route.path.endsWith('{name}'));
    for (const [index, request] of (await requestsFor(route)).entries()) {
      const { status, text } = await call(stranger, route.method, request.url, request.body);
      const exchange = `${JSON.stringify(request)} got ${text}`;
      const neverLooked = status === 400 && !text.includes(MARK);
      if (neverLooked && index > 0) continue;
      expect(neverLooked, `${exchange}\nMake it valid in BODIES, in e2e/isolation/owner.ts`).toBe(false);
      if (findsNothing) expect(status, exchange).toBe(404);
      expect(status, exchange).toBeLessThan(500);
      expect(leaksIn(text, request), exchange).toEqual([]);
      if (index > 0 && text.startsWith('{"items":')) expect(JSON.parse(text).items, exchange).toEqual([]);
    }
    if (route.method !== 'GET') expect(await rowsOf(platform.stack, owner.admin.tenantId)).toEqual(owner.rows);
  });

  it('the same search finds what the owner is shown', async () => {
    const { text } = await call(owner.admin, 'GET', '/v1/runs');
    expect(leaksIn(text, {})).toEqual(expect.arrayContaining([MARK, owner.fields.runId]));
  });
});

describe('in the database', () => {
  async function connect(url) {
    const client = new pg.Client(url);
    await client.connect();
    onTestFinished(() => client.end());
    return async (sql) => [await client.query(sql)].flat().at(-1).rows;
  }

  async function asApplication(tenantId) {
    const query = await connect(platform.stack.database.url);
    await query(`SET ROLE keelson_app; SET keelson.tenant = '${tenantId}'`);
    return query;
  }

  it('every table that has tenants is sealed by forced row-level security', async () => {
    expect(await platform.stack.query(GAPS)).toEqual([]);
  });

  it.for([
    ['CREATE TABLE t (tenant_id uuid)', 'FORCE ROW LEVEL SECURITY'],
    ['ALTER TABLE runs NO FORCE ROW LEVEL SECURITY', 'FORCE ROW LEVEL SECURITY'],
    ['CREATE POLICY open ON runs TO keelson_app USING (true)', 'current_tenant()'],
    ['CREATE VIEW v AS SELECT id FROM runs', 'security_invoker'],
    ['ALTER TABLE secrets ADD hash text REFERENCES api_keys (hash)', 'must include tenant_id'],
  ])('that check notices %s', async ([change, advice]) => {
    const query = await connect(platform.stack.database.adminUrl);
    const gaps = await query(`BEGIN; ${change}; ${GAPS}`);
    await query('ROLLBACK');
    expect(gaps).toContainEqual({ gap: expect.stringContaining(advice) });
  });

  it("the application's role sees no row of another tenant, and none at all outside a tenant", async () => {
    const { tenantId } = await platform.tenant();
    const [asStranger, asNobody] = [await asApplication(tenantId), await asApplication('')];
    const readable = `${TENANT_TABLES} AND has_table_privilege('keelson_app', oid, 'SELECT')`;
    for (const { name, tenant } of await platform.stack.query(readable)) {
      expect(await asStranger(`SELECT FROM ${name} WHERE ${tenant} <> '${tenantId}'`), name).toEqual([]);
      expect(await asNobody(`SELECT FROM ${name}`), name).toEqual([]);
    }
  });

  it("the application's role cannot read people's accounts", async () => {
    const query = await asApplication(owner.admin.tenantId);
    const tables = await platform.stack.query(`SELECT tablename FROM pg_tables WHERE tablename LIKE 'sign_in_%'`);
    expect(tables).not.toEqual([]);
    for (const { tablename } of tables)
      await expect(query(`SELECT FROM ${tablename}`)).rejects.toThrow('permission denied');
  });

  it("the application's role can neither change the log nor write into another tenant's", async () => {
    const query = await asApplication(owner.admin.tenantId);
    const other = await platform.tenant();
    for (const sql of ['UPDATE run_commits SET events = events', 'DELETE FROM run_commits', 'TRUNCATE run_commits'])
      await expect(query(sql)).rejects.toThrow('permission denied');
    const copy = `INSERT INTO run_commits SELECT gen_random_uuid(), '${other.tenantId}', at, first_seq, last_seq, version, actor, hashes, events FROM run_commits`;
    await expect(query(copy)).rejects.toThrow('row-level security');
  });
});
