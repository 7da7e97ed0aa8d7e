import { Keelson } from '@keelson/sdk';
import { eventually, gate, reply } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { rowsOf } from './isolation/tables.ts';
import { calls, resultsIn, sharedPlatform, turns } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['all', 'worker'], env: { KEELSON_PUBLIC_URL: 'http://keelson.test' } });

const TOKEN = 'token-of-ann-0123456789';
const PAST = '2020-01-01T00:00:00Z';
const ann = { onBehalfOf: { id: 'ann' } };

const bearers = (sent) => sent.map(({ headers }) => headers.authorization?.replace('Bearer ', ''));
const refusal = (status, error) => reply({ status, body: { error } });

/** A token endpoint that rotates refresh tokens, and refuses one that has been used. */
function rotating(more = {}) {
  let issued = 0;
  return ({ raw }) => {
    if (new URLSearchParams(raw).get('refresh_token') !== `refresh-${issued}`) return refusal(400, 'invalid_grant');
    issued++;
    return { access_token: `access-${issued}`, refresh_token: `refresh-${issued}`, expires_in: 3600, ...more };
  };
}

async function setUp({ tool = {}, endpoint = rotating(), service: fields = {} } = {}) {
  const grants = platform.world.serve(endpoint);
  const oauth = { tokenUrl: grants.url, clientId: 'keelson', clientSecret: { secret: 'client' } };
  const service = { kind: 'Service', name: 'mail', origins: [new URL(grants.url).origin], oauth, ...fields };
  const { admin, model, sent } = await platform.setUp({
    script: turns(calls(['send'])),
    tools: { send: { credential: 'mail', ...tool } },
    secrets: { client: 'clientsecret0123' },
    also: [service],
  });
  const store = (more = {}) =>
    admin.ok('PUT', '/v1/credentials', { service: 'mail', user: 'ann', accessToken: TOKEN, ...more });
  const storeExpired = () => store({ refreshToken: 'refresh-0', expiresAt: PAST });
  return { admin, model, service, store, storeExpired, sent: sent.send, grants: grants.calls };
}

const dumpOf = async ({ tenantId }) => JSON.stringify(await rowsOf(platform.stack, tenantId));

describe("an end user's token", () => {
  it("goes with that user's calls, and is seen nowhere else even when the tool echoes it", async () => {
    const { admin, model, store, sent } = await setUp({ tool: { handler: ({ headers }) => headers.authorization } });
    const stored = await store({ accessToken: `\uFEFF${TOKEN}\r\n` });
    await store({ user: 'ann ', accessToken: 'token-of-another' });
    await admin.run(ann);
    await admin.run({ onBehalfOf: { id: 'ann ' } });

    expect(bearers(sent)).toEqual([TOKEN, 'token-of-another']);
    expect(resultsIn(model)).toEqual(['"Bearer [redacted]"']);
    expect(await admin.list('/v1/credentials?user=ann')).toEqual([stored]);
    expect(JSON.stringify([stored, model.requests]) + (await dumpOf(admin))).not.toContain(TOKEN);
  });

  it('is redacted from a callback, also once it has been replaced', async () => {
    const tool = { job: { callback: true }, handler: () => reply({ status: 202 }) };
    const { admin, model, store, sent } = await setUp({ tool });
    await store();
    const run = await admin.run(ann);
    await store({ accessToken: 'the-token-after-it' });
    await admin.post(new URL(sent[0].headers['keelson-callback-url']).pathname, { by: TOKEN });
    await admin.rested(run);
    expect(resultsIn(model)).toEqual(['{"by":"[redacted]"}']);
  });

  it("is redacted from a runner's answer, also once it has been replaced", async () => {
    const { admin, model, store } = await setUp({ service: { runners: true } });
    await admin.apply({ kind: 'Tool', name: 'send', runner: {}, credential: 'mail' });
    await store();
    const run = await admin.run(ann);
    const { id, credential } = await admin.post(`/v1/waits/${run.waitingOn[0].id}/claim`);
    await store({ accessToken: 'the-token-after-it' });
    await admin.post(`/v1/waits/${id}/result`, { result: `Used ${credential}` });
    await admin.rested(run);
    expect(resultsIn(model)).toEqual(['Used [redacted]']);
  });

  it('is waited for, by that user and for that service alone', async () => {
    const { admin, store, sent } = await setUp();
    await admin.apply({ kind: 'Service', name: 'drive' });
    const run = await admin.run(ann);
    expect(run.waitingOn).toMatchObject([{ kind: 'authorization', subject: 'mail', tool: 'send' }]);
    await store({ user: 'bob' });
    await store({ service: 'drive' });
    expect((await admin.rested(run)).seq).toBe(run.seq);

    await store();
    expect((await admin.rested(run)).status).toBe('completed');
    expect(bearers(sent)).toEqual([TOKEN]);
  });

  it('lifts a wait that is committed only after it was stored', async () => {
    const [asked, answer] = [gate(), gate()];
    const endpoint = async () => (asked.open(), await answer, refusal(400, 'invalid_grant'));
    const { admin, store, storeExpired, sent } = await setUp({ endpoint });
    await storeExpired();
    const run = await admin.start(ann);
    await asked;
    await store();
    answer.open();

    await eventually(async () => (await admin.rested(run)).status === 'completed');
    expect(await admin.eventsOf(run, 'wait.resolved')).toMatchObject([{ resolution: 'lifted' }]);
    expect(bearers(sent)).toEqual([TOKEN]);
  });

  it('is given up on after waitSeconds, and a run with no end user is told at once', async () => {
    const { admin, model, sent } = await setUp({ service: { waitSeconds: 0.05 } });
    const run = await admin.start(ann);
    await eventually(async () => (await admin.rested(run)).status === 'completed');
    expect(resultsIn(model)[0]).toContain('credential for mail is missing, and that did not change in time');
    await admin.run();
    expect(resultsIn(model)[0]).toContain('the run has no onBehalfOf');
    expect(sent).toEqual([]);
  });

  it('is revoked when the tool refuses it, and the write goes once more with the next', async () => {
    const handler = ({ headers }) => (headers.authorization.endsWith(TOKEN) ? refusal(401, 'no') : 'sent');
    const { admin, model, store, sent } = await setUp({ tool: { handler } });
    const { id } = await store();
    const run = await admin.run(ann);
    expect(run.waitingOn).toMatchObject([{ kind: 'authorization', reason: expect.stringContaining('revoked') }]);
    expect(await admin.list('/v1/credentials')).toMatchObject([{ id, status: 'revoked' }]);

    await store({ accessToken: 'second' });
    await admin.rested(run);
    expect([bearers(sent), resultsIn(model)]).toEqual([[TOKEN, 'second'], ['"sent"']]);
    await admin.ok('DELETE', `/v1/credentials/${id}`);
    const trail = await admin.list(`/v1/audit?target=Credential/${id}`);
    expect(trail.map(({ action }) => action.split('.')[1])).toEqual(['deleted', 'stored', 'revoked', 'stored']);
    expect(JSON.stringify(trail)).not.toContain('ann');
  });

  it('goes with its end user, and with its service', async () => {
    const { admin, store } = await setUp();
    await admin.apply({ kind: 'Service', name: 'drive' });
    await store({ user: 'erased-user' });
    await store({ service: 'drive' });
    await store();
    await admin.post('/v1/erasures', { user: 'erased-user' });
    await admin.ok('DELETE', '/v1/services/drive');
    expect(await admin.list('/v1/credentials')).toMatchObject([{ user: 'ann', service: 'mail' }]);
    expect(await dumpOf(admin)).not.toContain('erased-user');
  });

  it.for([
    [{ accessToken: `Bearer ${TOKEN}` }, 400, 'Leave out "Bearer"'],
    [{ accessToken: `${TOKEN}\nx: y` }, 400, 'printable ASCII'],
    [{ expiresAt: PAST }, 400, 'has expired'],
    [{ refreshToken: TOKEN }, 400, 'has no oauth'],
    [{ service: 'mial' }, 404, 'Did you mean "mail"'],
  ])('is refused with %j', async ([fields, status, words]) => {
    const admin = await platform.tenant();
    await admin.apply({ kind: 'Service', name: 'mail' });
    const answer = await admin.send('PUT', '/v1/credentials', {
      service: 'mail',
      user: 'ann',
      accessToken: TOKEN,
      ...fields,
    });
    expect([answer.status, answer.body.detail]).toEqual([status, expect.stringContaining(words)]);
    expect(answer.text).not.toContain(TOKEN);
  });
});

describe('refreshing', () => {
  it('happens once for many runs on two workers, and keeps each rotated token', async () => {
    const [issue, answer] = [rotating({ id_token: 'not.our.concern', token_type: 'user' }), gate()];
    const { admin, storeExpired, sent, grants } = await setUp({
      endpoint: (request) => answer.then(() => issue(request)),
    });
    await storeExpired();
    const runs = await Promise.all(Array.from({ length: 8 }, () => admin.start(ann)));
    await eventually(async () =>
      (await Promise.all(runs.map((run) => admin.eventsOf(run, 'tool.started')))).every(({ length }) => length > 0),
    );
    answer.open();
    await Promise.all(runs.map((run) => admin.rested(run)));
    expect(bearers(sent)).toEqual(Array(8).fill('access-1'));
    expect(bearers(grants)).toEqual([`Basic ${btoa('keelson:clientsecret0123')}`]);

    await platform.stack.query('UPDATE credentials SET expires_at = $2 WHERE tenant_id = $1', [admin.tenantId, PAST]);
    await admin.run(ann);
    expect(bearers(sent).at(-1)).toBe('access-2');
    expect(await dumpOf(admin)).not.toMatch(/(access|refresh)-\d/);
  });

  it('is taken over from a worker that died at it', async () => {
    const { admin, storeExpired, sent } = await setUp();
    await storeExpired();
    const claimUntil = (time) =>
      platform.stack.query('UPDATE credentials SET refreshing_until = $2 WHERE tenant_id = $1', [admin.tenantId, time]);
    await claimUntil('2999-01-01');
    const run = await admin.start(ann);
    await eventually(async () => (await admin.eventsOf(run, 'tool.deferred')).length > 0);
    await claimUntil(PAST);
    await admin.rested(run);
    expect(bearers(sent)).toEqual(['access-1']);
  });

  it('follows a 401, and a second 401 goes to the model', async () => {
    const { admin, model, store, sent, grants } = await setUp({ tool: { handler: () => refusal(401, 'no') } });
    await store({ refreshToken: 'refresh-0' });
    await admin.run(ann);
    expect([bearers(sent), grants.length]).toEqual([[TOKEN, 'access-1'], 1]);
    expect(resultsIn(model)[0]).toContain('HTTP 401');
  });

  it('that is refused makes the call wait', async () => {
    const { admin, store } = await setUp();
    await store({ refreshToken: 'withdrawn', expiresAt: PAST });
    expect((await admin.run(ann)).waitingOn).toMatchObject([{ kind: 'authorization' }]);
  });

  it('that fails keeps the credential, and shows no token', async () => {
    const issue = rotating();
    const endpoint = (request, index) => [refusal(503, 'busy'), refusal(401, 'bad refresh-0')][index] ?? issue(request);
    const { admin, model, storeExpired, sent } = await setUp({ endpoint });
    await storeExpired();
    await admin.run(ann);
    expect(resultsIn(model)[0]).toContain('The token endpoint answered HTTP 401 with bad [redacted]');
    await admin.run(ann);
    expect(bearers(sent)).toEqual(['access-1']);
  });
});

describe('where tokens go', () => {
  it('is for an admin to say', async () => {
    const { admin, service } = await setUp();
    const developer = await admin.withRole('developer');
    const url = `${service.origins[0]}/other`;
    for (const resource of [
      { ...service, runners: true },
      { kind: 'Tool', name: 'other', http: { url }, credential: 'mail' },
    ])
      await expect(developer.apply(resource)).rejects.toThrow('Only an admin');
    for (const [fields, words] of [
      [{ http: { url: 'http://127.0.0.1:1/' } }, 'does not list http://127.0.0.1:1 among'],
      [{ runner: {} }, 'does not let its tokens go to runners'],
      [{ http: { url, headers: { Authorization: 'x' } } }, 'goes in the Authorization header'],
    ])
      await expect(admin.apply({ kind: 'Tool', name: 'other', credential: 'mail', ...fields })).rejects.toThrow(words);
    await expect(admin.apply({ ...service, origins: [] })).rejects.toThrow('Tool/send');
    await expect(admin.apply({ ...service, origins: [url] })).rejects.toThrow('with no path');
  });

  it('is what the service says today, also for a run that is pinned to an older tool', async () => {
    const { admin, model, service, store, sent } = await setUp();
    const run = await admin.run(ann);
    await admin.apply({ ...service, origins: [] }, platform.tool('send').resource);
    await store();
    await admin.rested(run);
    expect(resultsIn(model)[0]).toContain('among its origins');
    expect(sent).toEqual([]);
  });
});

it('the CLI and the SDK store, list and delete credentials', async () => {
  const { admin, sent } = await setUp();
  const env = { KEELSON_URL: admin.url, KEELSON_API_KEY: admin.key };
  const args = ['credentials', 'set', 'mail', 'ann', '--refreshable', '--expires-at', PAST, '--json'];
  const { id } = JSON.parse((await platform.stack.cli(args, env, { input: `${TOKEN}\r\nrefresh-0\r\n` })).stdout);
  await admin.run(ann);
  expect(bearers(sent)).toEqual(['access-1']);
  expect((await platform.stack.cli(['credentials', 'list'], env)).stdout).toMatch(/mail +ann +active/);
  await new Keelson({ url: admin.url, apiKey: admin.key }).credentials.delete(id);
  expect(await admin.list('/v1/credentials')).toEqual([]);
});
