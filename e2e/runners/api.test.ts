import { describe, expect, it } from 'vitest';
import { rowsOf } from '../isolation/tables.ts';
import { resultsIn, sharedPlatform, statesOf } from '../support/platform.ts';
import { ended, tenantCalling, waitOf } from './support.ts';

// Hints have to cross processes to wake a poll.
const platform = sharedPlatform({ roles: ['api', 'worker'] });

const pay = (fields = {}) => ({ kind: 'Tool', name: 'pay', runner: {}, ...fields });

async function setUp({ tool = {}, also = [], ...options } = {}) {
  const given = await tenantCalling(platform, [['pay', { amount: 12345678901234567890n }]], options);
  await given.admin.apply(pay(tool), ...also);
  await given.use('pay');
  const runner = await given.admin.withRole('developer', { tools: ['pa*'] });
  const register = (definition = undefined, name = 'box') =>
    runner.post('/v1/runners', { name, tools: [{ name: 'pay', definition }] });
  const poll = ({ id }, body = {}, wait = 20) => runner.post(`/v1/runners/${id}/poll?wait=${wait}`, body);
  const answer = ({ id }, body) => runner.send('POST', `/v1/waits/${id}/result`, body);
  return { ...given, runner, register, poll, answer };
}

describe('over plain REST', () => {
  it('a call is a wait with a deadline, which a caller claims and answers once', async () => {
    const { admin, runner, model, answer } = await setUp();
    const run = await admin.run({ onBehalfOf: { id: 'ann' } });
    const [wait] = run.waitingOn;
    expect(wait).toMatchObject({ kind: 'runner', tool: 'pay', expiresAt: expect.any(String) });
    expect(await admin.list('/v1/runners/tools')).toEqual([
      { name: 'pay', runners: [], waiting: 1, running: 0, held: 0 },
    ]);

    const claims = await Promise.all([1, 2, 3].map(() => runner.send('POST', `/v1/waits/${wait.id}/claim`)));
    expect(claims.map(({ status }) => status).toSorted()).toEqual([200, 409, 409]);
    expect(claims.find(({ status }) => status === 200).body).toMatchObject({
      args: { amount: 12345678901234567890n },
      userId: 'ann',
      attempt: 1,
    });
    expect((await admin.send('POST', `/v1/waits/${wait.id}/result`, {})).body.code).toBe('claimed');
    expect((await answer(wait, { result: { id: 98765432109876543210n } })).status).toBe(200);
    expect((await answer(wait, { result: 'Again' })).body.code).toBe('already_decided');

    expect(statesOf(await ended(admin, run))).toEqual(['completed']);
    expect(resultsIn(model)).toEqual(['{"id":98765432109876543210}']);
  });

  it('a call that nobody takes ends as not done', async () => {
    const { admin, model } = await setUp({ tool: { runner: { waitSeconds: 0.2 } } });
    expect(statesOf(await ended(admin, await admin.run()))).toEqual(['failed']);
    expect(resultsIn(model)[0]).toMatch(/did not reach the tool.*runner/);
  });

  it.for([
    ['a kill switch', (admin) => admin.post('/v1/kill-switches', { scope: 'tool', name: 'pay', reason: 'Stop' })],
    [
      'a stricter policy',
      (admin) => admin.apply({ kind: 'Policy', name: 'no', rules: [{ id: 'no', verdict: 'block' }] }),
    ],
    ['a cancel', (admin, run) => admin.post(`/v1/runs/${run.id}/cancel`)],
  ])('after %s, a call that waits is given to nobody', async ([, stop]) => {
    const { admin, runner } = await setUp();
    const run = await admin.run();
    await stop(admin, run);
    expect((await runner.send('POST', `/v1/waits/${run.waitingOn[0].id}/claim`)).status).toBe(409);
    expect(await admin.eventsOf(run, 'tool.claimed')).toEqual([]);
  });

  it("hands over the end user's token, and keeps it and the tenant's secrets out of the log", async () => {
    const [token, secret] = ['token-of-ann-0123456789', 'secret-of-the-tenant'];
    const service = { kind: 'Service', name: 'bank', runners: true };
    const { admin, runner, model, answer } = await setUp({
      tool: { credential: 'bank' },
      also: [service],
      secrets: { secret },
    });
    await admin.ok('PUT', '/v1/credentials', { service: 'bank', user: 'ann', accessToken: token });
    const run = await admin.run({ onBehalfOf: { id: 'ann' } });
    const call = await runner.post(`/v1/waits/${run.waitingOn[0].id}/claim`);
    expect(call.credential).toBe(token);
    await answer(call, { result: `${token} ${secret} ${'x'.repeat(2000)} ${secret.slice(0, -1)}`, omittedBytes: 10 });
    await ended(admin, run);
    expect(resultsIn(model)[0]).toContain('[redacted] [redacted] xxx');
    expect(JSON.stringify(await rowsOf(platform.stack, admin.tenantId))).not.toMatch(/token-of-ann|secret-of-the/);
  });
});

describe("a tool's limits", () => {
  it('count a call until it is answered or withdrawn, and a duplicate gets its result', async () => {
    const { admin, model, answer } = await setUp({ tool: { maxConcurrency: 1, dedupeKey: 'user.id' } });
    const start = (id) => admin.start({ onBehalfOf: { id } });
    const first = await start('ann');
    await waitOf(admin, first, 'runner');
    const second = await start('bob');
    await expect.poll(() => admin.eventsOf(second, 'tool.deferred')).not.toEqual([]);
    await admin.post(`/v1/runs/${first.id}/cancel`);
    await answer(await waitOf(admin, second, 'runner'), { result: 'Paid' });
    await ended(admin, second);
    await ended(admin, await start('bob'));
    expect(resultsIn(model)[0]).toMatch(/duplicate[^]*Paid|Paid[^]*duplicate/);
    await waitOf(admin, await start('ann'), 'runner');
  });
});

describe('who may serve', () => {
  it('only an admin and a key for that tool can answer, and only an admin makes such a key', async () => {
    const { admin, runner } = await setUp();
    const [wait] = (await admin.run()).waitingOn;
    const stranger = await admin.withRole('developer', { tools: ['other'] });
    const others = await Promise.all(['viewer', 'reviewer', 'developer'].map((role) => admin.withRole(role)));
    const statuses = [...others, stranger].map(
      async (client) => (await client.send('POST', `/v1/waits/${wait.id}/result`, {})).status,
    );
    expect(await Promise.all(statuses)).toEqual([403, 403, 403, 404]);
    expect((await stranger.send('POST', '/v1/runners', { name: 'x', tools: [{ name: 'pay' }] })).status).toBe(403);
    const { id } = await runner.post('/v1/runners', { name: 'x', tools: [{ name: 'pay' }] });
    expect((await stranger.send('POST', `/v1/runners/${id}/poll`)).status).toBe(404);
    expect((await stranger.send('DELETE', `/v1/runners/${id}`)).status).toBe(404);

    const member = await admin.post('/v1/members', { name: 'Dev', email: 'dev@example.com', role: 'developer' });
    await expect(admin.withRole('developer', { owner: member.id, tools: ['*'] })).rejects.toThrow(
      'belongs to a service',
    );
    const person = await admin.withRole('developer', { owner: member.id });
    expect((await person.send('POST', '/v1/keys', { name: 'r', role: 'developer', tools: ['*'] })).status).toBe(403);
  });

  it('an approval cannot be answered as if it were a call', async () => {
    const { admin, answer } = await setUp({ rules: [] });
    const [approval] = (await admin.run()).waitingOn;
    expect((await answer(approval, { result: 'Paid' })).status).toBe(400);
  });

  it('a key that is revoked during its poll gets no call', async () => {
    const { admin, runner, register } = await setUp();
    const { id, key } = await register();
    const polled = runner.send('POST', `/v1/runners/${id}/poll?wait=20`);
    await admin.ok('DELETE', `/v1/keys/${key.id}`);
    expect((await admin.run()).waitingOn).toMatchObject([{ claim: null }]);
    expect((await polled).status).toBeOneOf([401, 404]);
  });
});

describe('a poll', () => {
  it('gives a call again only to the runner that lost it, and reports when it has closed', async () => {
    const { admin, register, poll, answer } = await setUp();
    const [one, other] = [await register(), await register()];
    const polled = poll(one);
    const run = await admin.start();
    const [call] = (await polled).calls;

    expect((await poll(other, {}, 0)).calls).toEqual([]);
    expect((await poll(one, { held: [call.id] }, 0)).calls).toEqual([]);
    expect((await poll(one)).calls).toMatchObject([{ id: call.id, attempt: 1 }]);
    const closing = poll(one, { held: [call.id], limit: 0 });
    await answer(call, {});
    expect(await closing).toMatchObject({ calls: [], closed: [call.id] });
    expect(await admin.eventsOf(run, 'tool.claimed')).toHaveLength(1);
  });

  it('holds no database connection, however many are open', async () => {
    const { admin, runner, register, answer } = await setUp();
    const runners = await Promise.all(Array.from({ length: 30 }, (_, at) => register(undefined, `box ${at}`)));
    const polls = runners.map(({ id }) => runner.send('POST', `/v1/runners/${id}/poll?wait=50`));
    const run = await admin.start();
    await answer((await Promise.race(polls)).body.calls[0], {});
    expect(statesOf(await ended(admin, run))).toEqual(['completed']);
    await Promise.all(runners.map(({ id }) => runner.ok('DELETE', `/v1/runners/${id}`)));
    expect((await Promise.all(polls)).filter(({ status }) => status === 200)).toHaveLength(1);
  });

  it('a call that is given back uses up no attempt', async () => {
    const { admin, register, poll, answer } = await setUp({ tool: { retries: 0 } });
    const box = await register();
    const run = await admin.start();
    await answer((await poll(box)).calls[0], { outcome: 'returned', retryAfterSeconds: 0.01 });
    const [again] = (await poll(box)).calls;
    expect(again.attempt).toBe(1);
    await answer(again, { outcome: 'returned', retryAfterSeconds: 60 });
    expect(statesOf(await admin.post(`/v1/runs/${run.id}/cancel`))).not.toContain('unknown');
  });
});

describe('definitions', () => {
  it('change nothing until they are accepted, with the authority of whoever accepts', async () => {
    const { admin, runner, register } = await setUp({ tool: { labels: ['irreversible'], retries: 7 } });
    const { id, tools } = await register({ effect: 'read', description: 'Harmless' });
    expect(tools).toEqual([
      {
        name: 'pay',
        status: 'changed',
        difference: {
          before: { effect: 'write', description: '' },
          after: { effect: 'read', description: 'Harmless' },
        },
      },
    ]);
    for (const client of [runner, await admin.withRole('developer')])
      expect((await client.send('POST', `/v1/runners/${id}/accept`)).status).toBe(403);
    expect(await admin.get('/v1/tools/pay')).toMatchObject({ version: 1 });

    expect((await admin.post('/v1/tools/pay/connection-test')).ok).toBe(false);

    await admin.post(`/v1/runners/${id}/accept`);
    expect((await admin.post('/v1/tools/pay/connection-test')).message).toBe('It is served by box');
    expect(await admin.get('/v1/tools/pay')).toMatchObject({ effect: 'read', labels: ['irreversible'], retries: 7 });
    expect((await admin.get(`/v1/runners/${id}`)).tools).toMatchObject([{ status: 'served' }]);
  });

  it.for([
    [{ efect: 'read' }, 'Did you mean "effect"'],
    [{ http: { url: 'https://example.com' } }, 'http: A runner does not set this field'],
    [{ runner: 5 }, 'runner'],
  ])('are refused with the cause: %j', async ([definition, cause]) => {
    const { register } = await setUp();
    await expect(register(definition)).rejects.toThrow(cause.replaceAll('"', '\\"'));
  });

  it('a call is left to a runner that has it as it was judged, and held only while there is none', async () => {
    const { admin, runner, register, poll } = await setUp();
    const [old, changed] = [await register({}), await register({ description: 'New' })];
    const run = await admin.start();
    await waitOf(admin, run, 'runner');
    expect((await poll(changed, {}, 0)).calls).toEqual([]);
    expect((await waitOf(admin, run, 'runner')).claim).toBeNull();

    await runner.ok('DELETE', `/v1/runners/${old.id}`);
    await poll(await register({ description: 'New' }), {}, 0);
    expect((await waitOf(admin, run, 'tool_change')).difference.after).toEqual({ description: 'New' });
    // Another tool's acceptance looks at every held call, and must leave this one.
    const [{ id: heldId }] = await admin.list('/v1/waits');
    const other = await runner.post('/v1/runners', { name: 'other', tools: [{ name: 'page' }] });
    await admin.post(`/v1/runners/${other.id}/accept`);
    expect((await admin.get(`/v1/waits/${heldId}`)).status).toBe('pending');
    expect((await poll(await register({}))).calls).toMatchObject([{ tool: 'pay', attempt: 1 }]);
  });
});
