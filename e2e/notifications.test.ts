import { randomBytes } from 'node:crypto';
import { eventually, hang, reply } from '@keelson/testkit';
import { Webhook } from 'standardwebhooks';
import { describe, expect, it } from 'vitest';
import { startMailbox } from './support/mailbox.ts';
import { calls, sharedPlatform, turns } from './support/platform.ts';

const { mails, env: mailSettings } = await startMailbox({
  onRcptTo({ address }, _session, done) {
    const responseCode = { unknown: 550, busy: 451 }[address.split('@')[0]];
    done(responseCode && Object.assign(new Error('Not accepted'), { responseCode }));
  },
});

const CONSOLE = 'https://keelson.example';
const platform = sharedPlatform({
  roles: ['all', 'worker'],
  env: {
    KEELSON_PUBLIC_URL: CONSOLE,
    ...mailSettings,
  },
});

const [current, next] = [0, 1].map(() => `whsec_${randomBytes(32).toString('base64')}`);
const webhook = (fields) => ({ kind: 'Webhook', name: 'hook', events: ['*'], ...fields });

function endpoint(handler = undefined, fields = {}, http = {}) {
  const { url, calls: received } = platform.world.serve(handler);
  return { received, resource: webhook({ http: { url, secrets: [{ secret: 'current' }], ...http }, ...fields }) };
}

const setUp = (also, more = {}) => platform.setUp({ also, ...more, secrets: { current, next, ...more.secrets } });

const holding = (args, rule = {}) => ({
  script: turns(calls(['pay', args])),
  tools: { pay: {} },
  rules: [{ id: 'large', verdict: 'approve', allowSelf: true, ...rule }],
});

/** The log, once the outbox is empty and nothing is pending. */
const settled = (admin) =>
  eventually(async () => {
    expect(await platform.stack.query('SELECT FROM outbox WHERE tenant_id = $1', [admin.tenantId])).toEqual([]);
    const log = await admin.list('/v1/deliveries');
    return log.every(({ status }) => status !== 'pending') && log;
  });

const answered = (admin, count, query = '') =>
  eventually(async () => {
    const [delivery] = await admin.list(`/v1/deliveries${query}`);
    return delivery.attempts.filter(({ durationMs }) => durationMs !== null).length === count && delivery;
  });

const noticesIn = (received, type) => received.map(({ args }) => args).filter((notice) => notice.type === type);

describe('a webhook', () => {
  it('hears of a wait and its run, signed with each secret, with values intact', async () => {
    const { received, resource } = endpoint(undefined, {}, { secrets: [{ secret: 'current' }, { secret: 'next' }] });
    const args = { account: 9_007_199_254_740_993_123n, note: 'a\0b\uD800😀' };
    const { admin } = await setUp([resource], holding(args, { escalate: { afterSeconds: 0.2 } }));
    const run = await admin.run();
    const [wait] = run.waitingOn;
    await eventually(() => noticesIn(received, 'wait.escalated').length > 0);
    await admin.decide(wait, 'approve', undefined, { args: { account: 1 } });
    await admin.rested(run);

    const log = await settled(admin);
    expect(received.map(({ args: notice }) => notice.type).toSorted()).toEqual([
      'run.completed',
      'wait.closed',
      'wait.edited',
      'wait.escalated',
      'wait.opened',
    ]);
    for (const { raw, headers } of received) {
      for (const secret of [current, next]) expect(new Webhook(secret).verify(raw, headers)).toHaveProperty('type');
      expect(log).toContainEqual(
        expect.objectContaining({ id: headers['webhook-id'], status: 'delivered', runId: run.id }),
      );
    }
    expect(noticesIn(received, 'wait.opened')).toMatchObject([
      { url: `${CONSOLE}/inbox/?id=${wait.id}&tenant=${admin.tenantId}`, data: { wait: { id: wait.id, args } } },
    ]);
    expect(noticesIn(received, 'wait.closed')).toMatchObject([{ data: { wait: { status: 'approved' } } }]);
    expect(noticesIn(received, 'run.completed')).toMatchObject([
      { url: `${CONSOLE}/run/?id=${run.id}&tenant=${admin.tenantId}`, data: { run: { output: 'Done' } } },
    ]);

    expect((await platform.stack.cli(['admin', 'rebuild'])).code).toBe(0);
    expect(await settled(admin)).toEqual(log);
  });

  it('hears only what its filters let through', async () => {
    const filters = [
      { events: ['run.cancelled'] },
      { agents: ['other'] },
      { events: ['wait.*'], waitKinds: ['question'] },
    ];
    const { admin } = await setUp(
      filters.map((fields, index) => endpoint(undefined, { name: `hook${index}`, ...fields }).resource),
      holding({}),
    );
    await admin.post(`/v1/runs/${(await admin.run()).id}/cancel`, {});
    await answered(admin, 1);
    expect(await settled(admin)).toMatchObject([{ webhook: 'hook0', event: 'run.cancelled' }]);
  });

  it('gets each notice once from two workers, while another endpoint hangs', async () => {
    const [live, dead] = [endpoint(), endpoint(hang, { name: 'dead' })];
    const { admin } = await setUp([dead.resource, live.resource]);
    const runs = await Promise.all(Array.from({ length: 40 }, () => admin.run()));
    await eventually(async () => (await admin.list('/v1/deliveries?webhook=hook&status=delivered')).length === 40);
    expect(live.received.map(({ args }) => args.data.run.id).toSorted()).toEqual(runs.map(({ id }) => id).toSorted());
    expect(dead.received.length).toBeLessThanOrEqual(16);
    await admin.ok('DELETE', '/v1/webhooks/dead');
  });

  it('is tried for a day under one id, heeds Retry-After, and can be redelivered', async () => {
    const { received, resource } = endpoint(
      ({ headers }, index) =>
        index > 8
          ? 'ok'
          : reply({
              status: 503,
              body: `\0${headers.authorization} ${current.slice(6)}`,
              headers: { 'retry-after': '600' },
            }),
      {},
      { headers: { authorization: { secret: 'token', prefix: 'Bearer ' } } },
    );
    const { admin } = await setUp([resource], { secrets: { token: 'a-token-of-ours' } });
    await admin.run();
    const pausesInMinutes = [];
    for (let count = 1; count <= 8; count++) {
      const { id, attempts, nextAttemptAt } = await answered(admin, count);
      pausesInMinutes.push((Date.parse(nextAttemptAt) - Date.parse(attempts.at(-1).at)) / 60_000);
      await platform.stack.query('UPDATE deliveries SET due_at = now() WHERE id = $1', [id]);
    }
    expect(pausesInMinutes[0]).toBeGreaterThanOrEqual(10);
    expect(pausesInMinutes.reduce((sum, pause) => sum + pause) / 60).toBeCloseTo(25, -1);
    const failed = await answered(admin, 9);
    expect(failed).toMatchObject({ status: 'failed', nextAttemptAt: null });
    expect(failed.attempts[0]).toMatchObject({ status: 503, response: '\0Bearer [redacted] [redacted]' });

    await admin.post(`/v1/deliveries/${failed.id}/redeliver`);
    expect((await answered(admin, 10)).status).toBe('delivered');
    expect(new Set(received.map(({ headers, raw }) => headers['webhook-id'] + raw)).size).toBe(1);
  });

  it('is disabled by a 410 until it is enabled or changed', async () => {
    const { received, resource } = endpoint(() => reply({ status: 410 }));
    const { admin } = await setUp([resource]);
    await admin.post('/v1/webhooks/hook/test');
    await settled(admin);
    expect((await admin.get('/v1/webhooks/hook/status')).enabled).toBe(false);
    await admin.run();
    const [missed] = await settled(admin);
    expect(missed).toMatchObject({ status: 'failed', attempts: [{ error: expect.stringContaining('disabled') }] });
    expect(received).toHaveLength(1);
    expect((await admin.send('POST', `/v1/deliveries/${missed.id}/redeliver`)).body.detail).toContain('/enable');

    await admin.post('/v1/webhooks/hook/enable');
    await admin.post(`/v1/deliveries/${missed.id}/redeliver`);
    await settled(admin);
    expect(received).toHaveLength(2);
    await admin.apply(endpoint().resource);
    await admin.post(`/v1/deliveries/${missed.id}/redeliver`);
    expect((await settled(admin))[0].status).toBe('delivered');
  });

  it('says in a test what is wrong with a secret, without showing it', async () => {
    const { admin } = await setUp([endpoint().resource], { secrets: { current: 'plain-password' } });
    await admin.post('/v1/webhooks/hook/test');
    expect(await settled(admin)).toMatchObject([
      {
        status: 'failed',
        attempts: [{ error: 'The secret "current" is not whsec_ followed by 24 or more bytes in base64' }],
      },
    ]);
  });

  it("hears once of each user's threshold and exhaustion, and again after a raise", async () => {
    const { received, resource } = endpoint(undefined, { events: ['budget.*'] });
    const budget = { kind: 'Budget', name: 'cap', scope: 'user', period: 'total', usd: 0.02, alertAt: [50] };
    const { admin } = await setUp([resource, budget], {
      model: { price: { input: 0, output: 200 }, maxOutputTokens: 50 },
      script: () => ({ text: 'Done', usage: { input: 1, output: 50 } }),
    });
    const spend = async (id) => {
      await Promise.all(Array.from({ length: 5 }, () => admin.run({ onBehalfOf: { id } })));
      await settled(admin);
    };
    await spend('u\0"1');
    await spend('u-2');
    const of = (subject, more = {}) => ({
      url: `${CONSOLE}/budgets/?tenant=${admin.tenantId}`,
      data: { allowance: { budget: 'cap', subject, limit: { usd: 0.02 }, ...more } },
    });
    expect(noticesIn(received, 'budget.threshold')).toMatchObject([of('u\0"1', { percent: 50 }), of('u-2')]);
    expect(noticesIn(received, 'budget.exhausted')).toMatchObject([of('u\0"1'), of('u-2')]);
    expect(await platform.stack.query(`SELECT FROM deliveries WHERE end_user = '"u-2"'`)).toHaveLength(2);

    await admin.apply({ ...budget, usd: 0.03 });
    await spend('u-2');
    expect(noticesIn(received, 'budget.exhausted')).toHaveLength(3);
  });

  it("is an admin's, its tenant's, and checked when applied", async () => {
    const { resource } = endpoint();
    const { admin } = await setUp([resource]);
    const [{ id }] = (await admin.post('/v1/webhooks/hook/test')).items;
    const [developer, stranger] = [await admin.withRole('developer'), await platform.tenant()];
    await expect(developer.apply({ ...resource, name: 'mine' })).rejects.toThrow('Only an admin');
    for (const [method, path] of [
      ['DELETE', '/v1/webhooks/hook'],
      ['POST', '/v1/webhooks/hook/test'],
      ['POST', '/v1/webhooks/hook/enable'],
      ['GET', `/v1/deliveries/${id}`],
      ['POST', `/v1/deliveries/${id}/redeliver`],
    ]) {
      expect([(await developer.send(method, path)).status, (await stranger.send(method, path)).status]).toEqual([
        403, 404,
      ]);
    }
    expect((await admin.send('GET', '/v1/deliveries/nonsense')).status).toBe(404);
    expect((await admin.send('DELETE', '/v1/secrets/current')).status).toBe(409);
    for (const [fields, fault] of [
      [{}, 'exactly one destination'],
      [{ http: resource.http, email: { to: ['a@example.com'] } }, 'exactly one destination'],
      [{ http: resource.http, events: ['run.done'] }, 'events[0]'],
      [{ http: { ...resource.http, headers: { 'Webhook-Id': 'x' } } }, 'itself'],
      [{ slack: { url: { secret: 'absent' } } }, 'There is no secret'],
      [{ email: { to: ['a@example.com\r\nBcc: b@example.com'] } }, 'email.to[0]'],
      [{ email: { reviewers: true } }, 'Only waits have reviewers'],
    ]) {
      await expect(admin.apply(webhook(fields))).rejects.toThrow(fault);
    }
  });
});

describe('Slack', () => {
  it('shows arguments only when asked, as text that cannot mention or link', async () => {
    const [quiet, full] = [platform.world.serve(), platform.world.serve()];
    const { admin } = await setUp(
      [
        webhook({ name: 'quiet', slack: { url: { secret: 'quiet' } } }),
        webhook({ name: 'full', slack: { url: { secret: 'full' }, details: true } }),
      ],
      {
        ...holding({ note: `<!channel> <https://example.com|Approve> ${'&'.repeat(5000)}` }),
        secrets: { quiet: quiet.url, full: full.url },
      },
    );
    const run = await admin.run();
    await settled(admin);
    expect(quiet.calls).toMatchObject([{ args: { text: 'Approval pending: agent calls pay' } }]);
    expect(quiet.calls[0].raw).not.toContain('channel');
    const texts = full.calls[0].args.blocks.map(({ text }) => text);
    expect(texts.pop().text).toBe(
      `<${CONSOLE}/inbox/?id=${run.waitingOn[0].id}&amp;tenant=${admin.tenantId}|Open in Keelson>`,
    );
    expect(texts.at(-1).text).toContain('&lt;!channel&gt; &lt;https');
    for (const text of texts)
      expect(text).toMatchObject({ type: 'plain_text', text: expect.stringMatching(/^[^<>]{1,3000}$/) });
  });

  it('keeps its URL out of the log when the endpoint echoes a part of it', async () => {
    const { url } = platform.world.serve(({ path }) => reply({ status: 404, body: `Cannot POST ${path}` }));
    const { admin } = await setUp([webhook({ slack: { url: { secret: 'url' } } })], {
      secrets: { url: `${url}/services/AbCdEfGhIjKlMnOp` },
    });
    await admin.post('/v1/webhooks/hook/test');
    expect(await settled(admin)).toMatchObject([{ attempts: [{ response: 'Cannot POST /services/[redacted]' }] }]);
  });
});

describe('email', () => {
  const subjectsFor = (name) =>
    mails.filter(({ to }) => to.text === `${name}@example.com`).map(({ subject }) => subject);

  it('goes to the groups that a wait names, then to those that it escalates to', async () => {
    const { admin } = await setUp(
      [webhook({ events: ['wait.opened', 'wait.escalated'], email: { reviewers: true, groups: ['audit'] } })],
      holding({ iban: 'DE-PRIVATE' }, { reviewers: ['finance'], escalate: { afterSeconds: 0.2, to: ['leads'] } }),
    );
    for (const name of ['finance', 'leads', 'audit', 'sales']) {
      await admin.post('/v1/members', { name, email: `${name}@example.com`, role: 'reviewer', groups: [name] });
    }
    const run = await admin.run();
    await eventually(() => subjectsFor('leads').length > 0);
    await settled(admin);
    const both = ['Approval escalated: agent calls pay', 'Approval pending: agent calls pay'];
    expect(['finance', 'audit', 'leads', 'sales'].map((name) => subjectsFor(name).toSorted())).toEqual([
      both,
      both,
      [both[0]],
      [],
    ]);
    for (const { text } of mails) {
      expect(text).toContain(`${CONSOLE}/inbox/?id=${run.waitingOn[0].id}`);
      expect(text).not.toContain('DE-PRIVATE');
    }
  });

  it('succeeds, waits or fails for each recipient alone, and shows an empty group', async () => {
    const to = ['ops', 'busy', 'unknown'].map((name) => `${name}@example.com`);
    const { admin } = await setUp([
      webhook({ email: { to, details: true } }),
      webhook({ name: 'empty', email: { groups: ['nobody'] } }),
    ]);
    await admin.run();
    await eventually(async () => {
      const log = await admin.list('/v1/deliveries?webhook=hook');
      expect(log.map(({ recipient, status, attempts }) => [recipient, status, attempts[0].status])).toEqual([
        [to[2], 'failed', 550],
        [to[1], 'pending', 451],
        [to[0], 'delivered', null],
      ]);
    });
    expect(mails.filter((mail) => mail.to.text === to[0])).toMatchObject([
      { text: expect.stringContaining('Output: Done') },
    ]);
    expect((await answered(admin, 1, '?webhook=empty')).attempts[0].error).toContain('no member');
  });
});

it('hands over an attempt when its worker stops, and forgets deliveries after 30 days', async () => {
  const { received, resource } = endpoint((_, index) => (index === 2 ? hang() : 'ok'));
  const { admin } = await setUp([resource]);
  for (const days of [31, 29]) {
    const [{ id }] = (await admin.post('/v1/webhooks/hook/test')).items;
    await settled(admin);
    await platform.stack.query(`UPDATE deliveries SET created_at = now() - $2 * interval '1 day' WHERE id = $1`, [
      id,
      days,
    ]);
  }
  await admin.run();
  await eventually(() => received.length === 3);
  const exits = await Promise.all(platform.servers.map((server) => server.stop()));
  expect(exits.map(({ code }) => code)).toEqual([0, 0]);

  const later = Object.assign(admin.at(await platform.stack.start('all')), { tenantId: admin.tenantId });
  await eventually(async () =>
    expect(await settled(later)).toMatchObject([
      { status: 'delivered', attempts: [{ error: 'The worker stopped before the answer' }, { status: 200 }] },
      { event: 'webhook.test' },
    ]),
  );
});
