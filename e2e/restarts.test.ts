import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, gate, hang, startPostgresProxy } from '@keelson/testkit';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { calls, sharedPlatform, statesOf, turns } from './support/platform.ts';
import { workersOf } from './support/workers.ts';

// No lease lapses within a test, so a run that goes on was handed over.
const platform = sharedPlatform({ roles: ['api'], env: { KEELSON_LEASE_SECONDS: '600' } });
const startWorker = workersOf(platform);

const pay = (...amounts) => calls(...amounts.map((amount) => ['pay', { amount }]));

/** Resolves once the worker has heard the signal, which closes its port. */
async function terminate(worker) {
  await worker.kill('SIGTERM');
  await eventually(() => expect(fetch(`${worker.url}/healthz`)).rejects.toThrow('fetch failed'));
}

/** Holds up every statement on the table. Gives what lets them go on. */
async function lock(table) {
  const locker = new pg.Client(platform.stack.database.url);
  onTestFinished(() => locker.end());
  await locker.connect();
  await locker.query(`BEGIN; LOCK ${table}`);
  return () => locker.query('ROLLBACK');
}

const HELD_UP = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock' AND query ~ $1`;
const untilHeldUp = (name) => eventually(async () => (await platform.stack.query(HELD_UP, [name])).length > 0, 45_000);

it('a worker does not say that it is ready before it can take runs', async () => {
  const release = await lock('workers');
  const starting = startWorker();
  expect(
    await Promise.race([starting.then(() => 'ready'), untilHeldUp('heartbeat').then(() => sleep(500, 'not yet'))]),
  ).toBe('not yet');
  await release();
  await starting;
});

describe('a worker that starts into a backlog', () => {
  const CAPACITY = 20;
  const env = { KEELSON_CONCURRENCY: String(CAPACITY) };
  const startMany = (admin) => Promise.all(Array.from({ length: CAPACITY }, () => admin.start()));

  async function backlog() {
    const answer = gate();
    const crowd = await platform.setUp({ script: () => answer.then(() => ({ text: 'Done' })) });
    return { ...crowd, answer, runs: await startMany(crowd.admin) };
  }

  async function expectRoomBeside({ admin, model, answer, runs }) {
    await eventually(() => model.requests.length >= 0.9 * CAPACITY);
    expect((await (await platform.setUp()).admin.run()).status).toBe('completed');
    expect(model.requests).toHaveLength(0.9 * CAPACITY);
    answer.open();
    await Promise.all(runs.map((run) => admin.rested(run)));
  }

  it('leaves room for other tenants', async () => {
    const crowd = await backlog();
    await startWorker(env);
    await expectRoomBeside(crowd);
  });

  it('does not give the room of runs that it is taking up to runs that start in its process', async () => {
    const crowd = await backlog();
    const release = await lock('run_commits');
    const server = await startWorker(env, 'all');
    await untilHeldUp('read_commits');
    const starting = startMany(crowd.admin.at(server));
    await untilHeldUp('commit_runs');
    await release();
    crowd.runs.push(...(await starting));
    await expectRoomBeside(crowd);
  });
});

it('a worker that loses its connection while it takes up a long run reads again, and reports no error', async () => {
  const { admin } = await platform.setUp({
    script: turns(calls(...Array.from({ length: 70 }, (_, n) => ['look', { n }]))),
    tools: { look: { effect: 'read' } },
  });
  const first = await startWorker();
  const run = await admin.run({ limits: { toolCalls: 100 } });
  await first.kill();
  const proxy = await startPostgresProxy(platform.stack.database.url);
  onTestFinished(() => proxy.stop());
  const lost = proxy.loseNextAnswer('read_snapshot');
  const second = await startWorker({ DATABASE_URL: proxy.url });
  expect((await admin.say(run, 'And now?')).status).toBe('completed');
  await lost;
  expect(second.output).not.toContain('internal error');
});

describe('on SIGTERM a worker', () => {
  it('finishes a run whose last answer is on its way', async () => {
    const answer = gate();
    const { admin, model } = await platform.setUp({ script: () => answer.then(() => ({ text: 'Done' })) });
    const worker = await startWorker();
    const run = await admin.start();
    await eventually(() => model.requests.length === 1);
    await terminate(worker);
    answer.open();
    expect((await worker.exited).code).toBe(0);
    expect((await admin.get(`/v1/runs/${run.id}`)).status).toBe('completed');
  });

  it('records the write in flight, and leaves the next one to another worker, even while its sweep is held up', async () => {
    const answer = gate();
    const { admin, sent } = await platform.setUp({
      script: turns(pay(1, 2)),
      tools: { pay: { handler: () => answer.then(() => ({})) } },
    });
    const worker = await startWorker();
    const run = await admin.start();
    await eventually(() => sent.pay.length === 1);
    const release = await lock('workers');
    await untilHeldUp('free_leases');
    await terminate(worker);
    answer.open();
    await eventually(async () => (await admin.eventsOf(run, 'tool.finished')).length > 0);
    await release();
    expect((await worker.exited).code).toBe(0);
    expect(sent.pay).toHaveLength(1);
    await startWorker();
    expect(statesOf(await admin.rested(run))).toEqual(['completed', 'completed']);
  });

  it('starts nothing for a run that it was just taking up', async () => {
    const { admin, model } = await platform.setUp();
    const run = await admin.start();
    const release = await lock('run_commits');
    const worker = await startWorker();
    await untilHeldUp('read_commits');
    await terminate(worker);
    await release();
    expect((await worker.exited).code).toBe(0);
    expect(model.requests).toHaveLength(0);
    await startWorker();
    expect((await admin.rested(run)).status).toBe('completed');
  });

  it('leaves a run that was just starting in its process to the others, without waiting for its slow ones', async () => {
    const [slow, quick] = [await platform.setUp({ script: () => gate() }), await platform.setUp()];
    const server = await startWorker({ KEELSON_SHUTDOWN_SECONDS: '600' }, 'all');
    await slow.admin.start();
    await eventually(() => slow.model.requests.length === 1);
    const release = await lock('run_commits');
    const starting = quick.admin.at(server).start();
    await untilHeldUp('commit_runs');
    await terminate(server);
    await release();
    await startWorker();
    expect((await quick.admin.rested(await starting)).status).toBe('completed');
  });

  it('gives up what is still in flight when its time is over, and the others take those runs at once', async () => {
    const writing = await platform.setUp({ script: turns(pay(1)), tools: { pay: { handler: hang } } });
    const asking = await platform.setUp({ script: (_, index) => (index === 0 ? gate() : { text: 'Done' }) });
    const worker = await startWorker({ KEELSON_SHUTDOWN_SECONDS: '0.1' });
    const [write, ask] = await Promise.all([writing.admin.start(), asking.admin.start()]);
    await eventually(() => writing.sent.pay.length + asking.model.requests.length === 2);
    expect((await worker.stop()).code).toBe(0);

    await startWorker();
    expect(statesOf(await writing.admin.rested(write))).toEqual(['unknown']);
    expect(writing.sent.pay).toHaveLength(1);
    expect((await asking.admin.rested(ask)).status).toBe('completed');
  });
});

it('a rolling restart makes no outcome unknown, and repeats no call and no model request', async () => {
  let isRolling = true;
  const { admin, sent, model } = await platform.setUp({
    script: ({ turn }) => sleep(100, isRolling ? pay(turn) : { text: 'Done' }),
    tools: { pay: { handler: () => sleep(200, {}) } },
  });
  // Each worker has room for half of the runs, so whichever is stopped has some.
  const start = () => startWorker({ KEELSON_CONCURRENCY: '5' });
  const workers = await Promise.all([start(), start()]);
  const limits = { turns: 10_000, toolCalls: 10_000 };
  const runs = await Promise.all(Array.from({ length: 10 }, () => admin.start({ limits })));
  const leased = () =>
    platform.stack.query('SELECT FROM runs WHERE tenant_id = $1 AND lease_worker IS NOT NULL', [admin.tenantId]);
  for (const old of workers) {
    await eventually(async () => (await leased()).length === runs.length);
    await start();
    expect((await old.stop()).code).toBe(0);
  }
  isRolling = false;

  const ended = await Promise.all(runs.map((run) => admin.rested(run)));
  expect(ended.map(({ status }) => status)).toEqual(runs.map(() => 'completed'));
  expect(ended.flatMap(statesOf)).toEqual(sent.pay.map(() => 'completed'));
  expect(model.requests).toHaveLength(sent.pay.length + runs.length);
}, 120_000);
