import { describe, expect, it } from 'vitest';
import { sharedPlatform } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['all', 'worker'] });

describe('every route', () => {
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
