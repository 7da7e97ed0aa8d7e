import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, gate, hang, hasRedis, optional, startPostgresProxy } from '@keelson/testkit';
import { Redis } from 'ioredis';
import { describe, expect, it } from 'vitest';
import { calls, sharedPlatform, statesOf, turns } from './support/platform.ts';
import { workersOf } from './support/workers.ts';

const env = { KEELSON_LEASE_SECONDS: '2' };
const pay = (...amounts) => calls(...amounts.map((amount) => ['pay', { amount }]));

describe('when a worker is killed', () => {
  const platform = sharedPlatform({ roles: ['api'], env });
  const startWorker = workersOf(platform);

  it('after an allowed call and before a held one is approved, each runs once', async () => {
    const rules = [{ id: 'small', when: 'args.amount < 100', verdict: 'allow' }];
    const { admin, sent } = await platform.setUp({ script: turns(pay(5, 500)), tools: { pay: {} }, rules });
    const worker = await startWorker();
    const run = await admin.run();
    await worker.kill();
    await admin.decide(run.waitingOn[0], 'approve');
    await startWorker();
    expect(statesOf(await admin.rested(run))).toEqual(['completed', 'completed']);
    expect(sent.pay.map(({ args }) => args.amount)).toEqual([5, 500]);
  });

  it('in mid-flight, a write is unknown and those after it wait, while a read and a model are asked again', async () => {
    const firstHangs = (_, index) => (index === 0 ? hang() : {});
    const budget = { kind: 'Budget', name: 'b', period: 'total', usd: 10 };
    const writing = await platform.setUp({ script: turns(pay(1, 2, 3)), tools: { pay: { handler: firstHangs } } });
    const reading = await platform.setUp({
      script: turns(pay(1)),
      tools: { pay: { effect: 'read', handler: firstHangs } },
    });
    const asking = await platform.setUp({
      script: (_, index) => (index === 0 ? gate() : { text: 'Done' }),
      also: [budget],
    });
    const worker = await startWorker();
    const [write, read, ask] = await Promise.all([writing, reading, asking].map(({ admin }) => admin.start()));
    await eventually(() => writing.sent.pay.length + reading.sent.pay.length + asking.model.requests.length === 3);
    await worker.kill();
    await startWorker();

    const parked = await writing.admin.rested(write);
    expect(statesOf(parked)).toEqual(['unknown', 'approved', 'approved']);
    expect(writing.sent.pay).toHaveLength(1);
    await writing.admin.resolve(parked.waitingOn[0], 'happened');
    expect((await writing.admin.rested(write)).status).toBe('completed');
    expect(writing.sent.pay.map(({ args }) => args.amount)).toEqual([1, 2, 3]);

    expect((await reading.admin.rested(read)).status).toBe('completed');
    const { usage } = await asking.admin.rested(ask);
    expect(await asking.admin.get('/v1/budgets/b')).toMatchObject({ held: { usd: 0 }, spent: { usd: usage.usd } });
  });

  it('again and again under load, every run ends and no write arrives twice', { timeout: 180_000 }, async () => {
    const { admin, sent } = await platform.setUp({
      script: ({ turn }) => sleep(20, turn < 10 ? pay(turn) : { text: 'Done' }),
      tools: { pay: { handler: () => sleep(5, {}) } },
    });
    const runs = await Promise.all(Array.from({ length: 30 }, () => admin.start()));
    const keysOf = () => sent.pay.map(({ headers }) => headers['idempotency-key']);
    const settleUntil = (done) =>
      eventually(async () => {
        for (const wait of await admin.list('/v1/waits')) {
          await admin.resolve(wait, keysOf().includes(`${wait.runId}.${wait.callId}`) ? 'happened' : 'send_again');
        }
        return done();
      });
    for (let kill = 0; kill < 3; kill++) {
      const enough = sent.pay.length + 20;
      const worker = await startWorker({ KEELSON_CONCURRENCY: '10' });
      await settleUntil(() => sent.pay.length >= Math.min(enough, 300));
      await worker.kill();
    }
    await startWorker();
    await settleUntil(async () => (await admin.list('/v1/runs?status=completed')).length === runs.length);
    expect(keysOf()).toHaveLength(300);
    expect(new Set(keysOf()).size).toBe(300);
  });

  it('by one run time after time, that run is quarantined', async () => {
    const { admin, model } = await platform.setUp();
    const [killer, bystander] = [await admin.start(), await admin.start()];
    await platform.stack.query('UPDATE runs SET strikes = CASE id WHEN $1 THEN 5 ELSE 2 END WHERE id IN ($1, $2)', [
      killer.id,
      bystander.id,
    ]);
    await startWorker();
    expect(await admin.rested(killer)).toMatchObject({ status: 'failed', cause: { code: 'quarantined' } });
    expect((await admin.rested(bystander)).status).toBe('completed');
    expect(model.requests).toHaveLength(1);
  });
});

describe('a lease', () => {
  const platform = sharedPlatform({ roles: ['api'], env });
  const startWorker = workersOf(platform);

  it('lasts as long as a slow tool, so the call is sent once', async () => {
    const { admin, sent } = await platform.setUp({
      script: turns(pay(1)),
      tools: { pay: { handler: () => sleep(7000, {}) } },
    });
    await Promise.all([1, 2].map(() => startWorker({ KEELSON_LEASE_SECONDS: '4' })));
    expect(statesOf(await admin.run())).toEqual(['completed']);
    expect(sent.pay).toHaveLength(1);
  });

  it('of a frozen worker passes on, and once thawed that worker adds only evidence', async () => {
    const answer = gate();
    const { admin, sent } = await platform.setUp({
      script: turns(pay(1, 2)),
      tools: { pay: { handler: () => answer.then(() => 'paid') } },
    });
    const frozen = await startWorker();
    const run = await admin.start();
    await eventually(() => sent.pay.length === 1);
    await frozen.kill('SIGSTOP');
    answer.open();
    await startWorker();
    const { waitingOn, seq } = await admin.rested(run);
    await frozen.kill('SIGCONT');

    await eventually(async () =>
      expect((await admin.get(`/v1/waits/${waitingOn[0].id}`)).evidence).toEqual([{ outcome: 'ok', result: '"paid"' }]),
    );
    expect((await admin.list(`/v1/runs/${run.id}/events?after=${seq}`)).map(({ type }) => type)).toEqual([
      'tool.late_result',
    ]);
    expect(sent.pay).toHaveLength(1);
  });

  it('ends with its time slice, so that one busy run does not keep the only slot', async () => {
    const busy = await platform.setUp({ script: ({ turn }) => sleep(10, pay(turn)), tools: { pay: {} } });
    const quick = await platform.setUp();
    await startWorker({ KEELSON_CONCURRENCY: '1', KEELSON_SLICE_SECONDS: '0.2' });
    const endless = await busy.admin.start({ limits: { turns: 100_000, toolCalls: 100_000 } });
    await eventually(() => busy.sent.pay.length > 0);
    expect((await quick.admin.run()).status).toBe('completed');
    expect((await busy.admin.post(`/v1/runs/${endless.id}/cancel?wait=50`)).status).toBe('cancelled');
  });

  it('is not taken on a run that a newer engine has written to', async () => {
    const { admin } = await platform.setUp();
    const newer = await admin.start();
    await platform.stack.query('UPDATE runs SET version = 99 WHERE id = $1', [newer.id]);
    await startWorker();
    expect((await admin.run()).status).toBe('completed');
    expect((await admin.get(`/v1/runs/${newer.id}`)).status).toBe('queued');
  });

  it('outlasts a break from the database that is longer than itself', async () => {
    const answer = gate();
    const { admin, sent } = await platform.setUp({
      script: turns(pay(1)),
      tools: { pay: { handler: () => answer.then(() => ({})) } },
    });
    const worker = await startWorker();
    const run = await admin.start();
    await eventually(() => sent.pay.length === 1);
    await worker.kill('SIGSTOP');
    answer.open();
    await sleep(3000);
    await worker.kill('SIGCONT');
    expect(statesOf(await admin.rested(run))).toEqual(['completed']);
  });

  it('learns of a cancel whose hint was lost', async () => {
    const { admin, model } = await platform.setUp({ script: () => gate() });
    await startWorker();
    const run = await admin.start();
    await eventually(() => model.requests.length === 1);
    await platform.stack.query(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query ~ '^(LISTEN keelson|SELECT pg_notify)'`,
    );
    expect((await admin.post(`/v1/runs/${run.id}/cancel?wait=50`)).status).toBe('cancelled');
  });

  it('survives commits whose acknowledgements are lost, and their events and charges count once', async () => {
    const budget = { kind: 'Budget', name: 'b', period: 'total', usd: 10 };
    const { admin, sent, model } = await platform.setUp({ script: turns(pay(1)), tools: { pay: {} }, also: [budget] });
    const proxy = await startPostgresProxy(platform.stack.database.url);
    const server = await platform.stack.start('all', { DATABASE_URL: proxy.url, KEELSON_LEASE_SECONDS: '10' });
    const losses = ['run.created', 'tool.started', 'tool.finished', 'run.finished'].map((type) =>
      proxy.loseNextAnswer(type),
    );
    const run = await admin.at(server).run();
    await Promise.all(losses);
    await server.kill();
    await proxy.stop();

    expect(run).toMatchObject({ status: 'completed', seq: 11, effects: [{ state: 'completed' }] });
    expect([sent.pay.length, model.requests.length, (await admin.list('/v1/runs')).length]).toEqual([1, 2, 1]);
    expect(await admin.get('/v1/budgets/b')).toMatchObject({ held: { tokens: 0 }, spent: { tokens: 30 } });
  });
});

describe.runIf(optional('The queue on Redis', hasRedis, 'neither redis-server nor valkey-server is on the PATH'))(
  'with the queue on Redis',
  () => {
    const platform = sharedPlatform({ roles: ['api', 'worker'], redis: true });

    it('rings go through it, and a decision whose ring is lost still moves the run', async () => {
      const { admin, sent } = await platform.setUp({ script: turns(pay(1)), tools: { pay: {} }, rules: [] });
      const run = await admin.run();
      const redis = new Redis(platform.stack.redis.url);
      expect(Number(await redis.get('keelson:turns:id'))).toBeGreaterThan(0);
      redis.disconnect();

      await platform.stack.redis.stop();
      await admin.decide(run.waitingOn[0], 'approve');
      await platform.servers[0].kill();
      await eventually(() => sent.pay.length === 1);
      expect((await admin.at(await platform.stack.start('api')).rested(run)).status).toBe('completed');
      expect((await platform.servers[1].stop()).code).toBe(0);
    });
  },
);
