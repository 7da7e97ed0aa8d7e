import { eventually } from '@keelson/testkit';
import { Keelson } from '@keelson/sdk';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { rowsOf } from './isolation/tables.ts';
import { Client } from './support/client.ts';
import { ASK, remember, withMemory } from './support/memory.ts';
import { resultsIn, sharedPlatform } from './support/platform.ts';
import { workersOf } from './support/workers.ts';

const platform = sharedPlatform();

const TEA = 'Ann drinks green tea';
const recall = (query) => ['recall', { query }];
const stored = async ({ tenantId }) => JSON.stringify(await rowsOf(platform.stack, tenantId));

describe('an entry', () => {
  it('records where it came from, and a later run begins with it, as private and outside the system role', async () => {
    const { admin, model, act } = await withMemory(platform, { memory: { days: 30 }, rules: [] });
    const writer = await act('ann', remember(TEA, { days: 500 }));
    const [entry] = await admin.list('/v1/memories');
    expect(entry).toMatchObject({ name: 'agent', user: 'ann', text: TEA, evidence: 'Said so', runId: writer.id });
    expect(entry).toMatchObject({ status: 'active', trusted: true, confirmedBy: null });
    expect(Math.round((Date.parse(entry.expiresAt) - Date.parse(entry.createdAt)) / 86_400_000)).toBe(30);
    expect(writer.taint).toEqual({ untrusted: false, private: false });

    const reader = await act('ann', recall('tea'));
    expect(reader.taint).toEqual({ untrusted: false, private: true });
    expect(resultsIn(model).map((line) => JSON.parse(line).text)).toEqual([TEA, TEA]);
    expect(model.requests.at(-1).messages[0].content).toBe('Help.');
    expect(await admin.list(`/v1/memories/${entry.id}/uses`)).toMatchObject([{ runId: reader.id, agent: 'agent' }]);
  });

  it('is found by search when the start has no room for it, until it is replaced or expires', async () => {
    const { admin, model, act } = await withMemory(platform, { memory: { atStart: 1 } });
    await act('ann', remember(TEA), remember('Ann lives in Oslo'));
    await act('ann', recall('What does she drink?'));
    expect(resultsIn(model)).toEqual([
      expect.stringMatching(/^.*Oslo.*\nThere are more/),
      expect.stringMatching(/^.*tea.*$/),
    ]);

    const [, tea] = await admin.list('/v1/memories');
    await act('bob', remember('Mine now', { replaces: tea.id }));
    expect(resultsIn(model)[1]).toContain('no such entry');
    await act('ann', remember('Ann drinks coffee', { replaces: tea.id }), remember('Ann drinks now', { days: 1e-8 }));
    await act('ann', recall('drinks'));
    expect(resultsIn(model)[1]).toMatch(/^.*coffee.*$/);
  });

  it('is a call that policy can block', async () => {
    const rules = [{ id: 'cards', tools: ['remember'], when: 'args.text.contains("card")', verdict: 'block' }];
    const { admin, act } = await withMemory(platform, { rules });
    await act('ann', remember('Her card is 4242'), remember(TEA));
    expect(await admin.list('/v1/memories')).toMatchObject([{ text: TEA }]);
  });

  it('is corrected and deleted by a reviewer, through the SDK and the CLI, and leaves no old text', async () => {
    const { admin, reviewer, act } = await withMemory(platform);
    await act('ann', remember(TEA));
    const { memories } = new Keelson({ url: reviewer.url, apiKey: reviewer.key });
    const cli = (...args) =>
      platform.stack.cli(['memories', ...args], { KEELSON_URL: admin.url, KEELSON_API_KEY: admin.key });
    const { value: entry } = await memories.list({ user: 'ann' }).next();
    expect(await memories.correct(entry.id, { text: 'Ann drinks water' })).toMatchObject({
      createdAt: entry.createdAt,
      correctedBy: { name: 'reviewer' },
    });
    await expect(memories.correct(entry.id, { expiresAt: '2001-01-01T00:00:00Z' })).rejects.toThrow(/has passed/);
    const documents = (await rowsOf(platform.stack, admin.tenantId)).filter(({ source }) => source === 'documents');
    expect(documents.map(({ row }) => row)).toEqual([expect.stringContaining('water')]);
    expect((await cli('list', '--user', 'ann')).stdout).toMatch(/agent +ann +trusted +Ann drinks water/);
    await cli('delete', entry.id);
    expect(await stored(admin)).not.toContain('water');
    const audit = await admin.list(`/v1/audit?target=Memory/${entry.id}`);
    expect(audit.map(({ action }) => action)).toEqual(['memory.deleted', 'memory.corrected']);
  });
});

describe('after untrusted content', () => {
  it('an entry is quarantined, stays untrusted once confirmed, and taints no run that does not search for it', async () => {
    const { admin, reviewer, model, act } = await withMemory(platform);
    await act('ann', ASK, remember(TEA));
    expect(resultsIn(model).at(-1)).toContain('Kept for review');
    const [entry] = await admin.list('/v1/memories?status=quarantined');
    await act('ann', recall('tea'));
    expect(resultsIn(model).join()).not.toContain(TEA);

    await reviewer.post(`/v1/memories/${entry.id}/confirm`, {});
    expect((await act('ann')).taint.untrusted).toBe(false);
    expect((await act('ann', recall('tea'), remember('So she likes tea'))).taint).toEqual({
      untrusted: true,
      private: true,
    });
    expect(await admin.list('/v1/memories?status=quarantined')).toMatchObject([{ text: 'So she likes tea' }]);

    await reviewer.post(`/v1/memories/${entry.id}/confirm`, { trusted: true });
    expect((await act('ann')).taint).toEqual({ untrusted: false, private: true });
    expect(await admin.list(`/v1/memories/${entry.id}/uses`)).toHaveLength(2);
  });

  it.for([
    ['reads a record', { tool: 'crm', args: { id: 'user.id' }, assert: 'args.text.endsWith(result.drink)' }],
    ['needs no tool', { assert: 'args.text.endsWith("green tea")' }],
  ])('a check that %s lets out what it confirms, and that is still untrusted', async ([, check]) => {
    const { admin, model, sent, act } = await withMemory(platform, { memory: { check } });
    await act('ann', ASK, remember(TEA), remember('Ann drinks rum'));
    expect(await admin.list('/v1/memories')).toMatchObject([
      { status: 'quarantined', confirmedBy: null },
      { status: 'active', trusted: false, confirmedBy: { id: 'check' } },
    ]);
    expect(sent.crm.map(({ args }) => args)).toEqual(check.tool ? [{ id: 'ann' }, { id: 'ann' }] : []);
    expect((await act('ann', recall('drinks'))).taint.untrusted).toBe(true);
    expect(model.requests.at(-1).messages.at(-1).content).toMatch(/^<untrusted-.* from="memory".*\n.*green tea.*\n<\//);
  });

  it('a check whose read is blocked confirms nothing', async () => {
    const rules = [{ id: 'no', tools: ['crm'], verdict: 'block' }];
    const { admin, act } = await withMemory(platform, { memory: { check: { tool: 'crm', assert: 'true' } }, rules });
    await act('ann', ASK, remember(TEA));
    expect(await admin.list('/v1/memories')).toMatchObject([{ status: 'quarantined' }]);
  });

  it('what a reviewer edits is what the check judges', async () => {
    const rules = [{ id: 'ask', tools: ['remember'], verdict: 'approve' }];
    const memory = { check: { assert: 'args.text.endsWith("tea")' } };
    const { admin, reviewer, act } = await withMemory(platform, { memory, rules });
    const run = await act('ann', ASK, remember(TEA));
    await reviewer.decide(run.waitingOn[0], 'approve', undefined, { args: remember('Ann drinks rum')[1] });
    await admin.rested(run);
    expect(await admin.list('/v1/memories')).toMatchObject([{ text: 'Ann drinks rum', status: 'quarantined' }]);
  });

  it('only a person lets an entry replace a trusted one', async () => {
    const { admin, act } = await withMemory(platform, { memory: { check: { assert: 'true' } } });
    await act('ann', remember(TEA));
    const [tea] = await admin.list('/v1/memories');
    await act('ann', ASK, remember('Ann drinks rum', { replaces: tea.id }));
    const entries = await admin.list('/v1/memories');
    expect(entries.map(({ status }) => status)).toEqual(['quarantined', 'active']);
    await admin.post(`/v1/memories/${entries[0].id}/confirm`);
    expect(await admin.list('/v1/memories')).toMatchObject([{ text: 'Ann drinks rum' }]);
  });
});

describe('whose memory it is', () => {
  it('crosses neither between acme and acme-corp nor between john-doe and john_doe', async () => {
    const places = [];
    for (const name of ['acme', 'acme-corp']) {
      const { apiKey } = await platform.operator.post('/v1/tenants', { name });
      const tenant = async () => new Client(platform.operator.url, apiKey);
      const given = await withMemory(Object.assign(Object.create(platform), { tenant }));
      for (const user of ['john-doe', 'john_doe'])
        places.push({ ...given, user, text: `Secret of ${user} at ${name}` });
    }
    for (const { act, user, text } of places) await act(user, remember(text));
    for (const { admin, model, act, user, text } of places) {
      await act(user, recall('secret john doe acme corp'));
      expect(resultsIn(model).map((line) => JSON.parse(line).text)).toEqual([text, text]);
      expect(await admin.list(`/v1/memories?user=${user}`)).toMatchObject([{ text }]);
    }
  });

  it('a run with no end user is told that it has none', async () => {
    const { admin, model, act } = await withMemory(platform);
    expect((await act(undefined, remember(TEA))).status).toBe('completed');
    expect(resultsIn(model)).toEqual([expect.stringContaining('has none'), expect.stringContaining('has none')]);
    expect(await admin.list('/v1/memories')).toEqual([]);
  });

  it('a shared memory serves all end users, and each agent that names it', async () => {
    const memory = { name: 'team', shared: true };
    const { admin, model, act } = await withMemory(platform, { memory });
    await act('ann', remember('The office closes at five'));
    await admin.apply({ kind: 'Agent', name: 'reader', model: 'model', memory: { ...memory, readOnly: true } });
    await admin.run({ agent: 'reader', input: JSON.stringify([remember('It never closes')]) });
    expect(resultsIn(model)).toEqual([expect.stringContaining('at five'), expect.stringContaining('no tool')]);
  });

  it('a check is a read, and it and a shared memory take an admin', async () => {
    const { admin } = await withMemory(platform);
    const developer = await admin.withRole('developer');
    const agent = (memory) => ({ kind: 'Agent', name: 'agent', model: 'model', memory });
    for (const memory of [{ shared: true }, { check: { assert: 'true' } }])
      await expect(developer.apply(agent(memory))).rejects.toThrow(/Only an admin/);
    await expect(admin.apply(agent({ check: { assert: 'args.(' } }))).rejects.toThrow(/memory\.check\.assert/);
    const write = platform.tool('pay').resource;
    await expect(admin.apply(write, agent({ check: { tool: 'pay', assert: 'true' } }))).rejects.toThrow(
      /must be a read/,
    );
  });
});

describe('erasure', () => {
  it('of a run takes what it wrote, also once corrected, and its uses of other entries', async () => {
    const { admin, act } = await withMemory(platform);
    await act('ann', remember('Ann lives in Oslo'));
    const run = await act('ann', remember(TEA), ASK, remember('Ann likes tea'));
    const [, tea, oslo] = await admin.list('/v1/memories');
    await admin.ok('PATCH', `/v1/memories/${tea.id}`, { text: 'Ann drinks black tea' });
    await admin.ok('DELETE', `/v1/runs/${run.id}`);
    expect(await admin.list('/v1/memories')).toEqual([oslo]);
    expect(await admin.list(`/v1/memories/${oslo.id}/uses`)).toEqual([]);
    expect(await stored(admin)).not.toMatch(/\btea\b/);
  });

  it.for([false, true])('of an end user takes what their runs wrote (shared: %s)', async (shared) => {
    const { admin, act } = await withMemory(platform, { memory: { shared } });
    await act('bob', remember('Bob lives in Oslo'));
    await act('annika', remember(TEA));
    await admin.post('/v1/erasures', { user: 'annika' });
    expect(await admin.list('/v1/memories')).toMatchObject([{ text: 'Bob lives in Oslo' }]);
    expect(await stored(admin)).not.toMatch(/annika|\btea\b/);
  });
});

describe('when a worker dies between a write and its record', () => {
  const own = sharedPlatform({ roles: ['api'], env: { KEELSON_LEASE_SECONDS: '2' } });
  const startWorker = workersOf(own);

  async function holding(statement) {
    const client = new pg.Client(own.stack.database.adminUrl);
    await client.connect();
    onTestFinished(() => client.end());
    await client.query(`BEGIN; ${statement}`);
    return () => client.query('COMMIT');
  }

  it('the write is sent again, and makes one entry', async () => {
    const { admin } = await withMemory(own, { memory: { atStart: 0 } });
    const worker = await startWorker();
    const letWrite = await holding('LOCK collections IN SHARE MODE');
    const run = await admin.start({ input: JSON.stringify([remember(TEA)]), onBehalfOf: { id: 'ann' } });
    await eventually(async () => (await admin.eventsOf(run, 'tool.started')).length > 0);
    const letRecord = await holding(`SELECT FROM runs WHERE id = '${run.id}' FOR NO KEY UPDATE`);
    await letWrite();
    await eventually(async () => (await admin.list('/v1/memories')).length > 0);
    await worker.kill();
    // The database would go on with the dead worker's commit once the lock is free.
    await own.stack.query(`SELECT pg_terminate_backend(pid, 20000) FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'`);
    await letRecord();
    await startWorker();
    expect((await admin.rested(run)).status).toBe('completed');
    expect(await admin.eventsOf(run, 'tool.started')).toHaveLength(2);
    expect(await admin.list('/v1/memories')).toHaveLength(1);
  });
});
