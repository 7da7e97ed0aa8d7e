import { eventually, gate, hang, reply } from '@keelson/testkit';
import { beforeAll, describe, expect, it } from 'vitest';
import { calls, resultsIn, sharedPlatform, turns } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['api'] });

let workers;
const twoWorkers = () => (workers ??= Promise.all([platform.stack.start('worker'), platform.stack.start('worker')]));

const script = turns(calls(['tool']));
const startMany = (admin, length) => Promise.all(Array.from({ length }, () => admin.start()));
const statusesOf = (admin, runs) => Promise.all(runs.map(async (run) => (await admin.rested(run)).status));

async function deferredAmong(admin, runs) {
  const isDeferral = ({ type, data }) => type === 'tool.deferred' || data.code === 'deferred';
  const logs = await Promise.all(runs.map((run) => admin.events(run)));
  return logs.filter((events) => events.some(isDeferral)).length;
}

const untilDeferred = (admin, runs, count = runs.length) =>
  eventually(async () => (await deferredAmong(admin, runs)) === count);

/** Holds requests until it is opened, and counts the most that it has had at once. */
function turnstile(answer) {
  const held = Object.assign(gate(), { now: 0, most: 0 });
  const handle = async () => {
    held.most = Math.max(held.most, ++held.now);
    await held;
    held.now--;
    return answer;
  };
  return { held, handle };
}

it('a worker that dies gives back what it had in flight', async () => {
  const doomed = await platform.stack.start('worker', { KEELSON_LEASE_SECONDS: '4' });
  const tool = { maxConcurrency: 1, handler: (_, index) => (index === 0 ? hang() : 'ok') };
  const { admin, sent } = await platform.setUp({ script, tools: { tool } });
  await admin.start();
  await eventually(() => sent.tool.length === 1);
  await twoWorkers();
  const second = await admin.start();
  await untilDeferred(admin, [second]);
  await doomed.kill();
  expect(await statusesOf(admin, [second])).toEqual(['completed']);
  expect(sent.tool).toHaveLength(2);
});

describe.for(['tool', 'model'])('the limits of a %s', (kind) => {
  beforeAll(twoWorkers);

  async function setUp(limits, handle) {
    const fields = { ...limits, retries: 0 };
    if (kind === 'tool') {
      const { admin, sent } = await platform.setUp({ script, tools: { tool: { ...fields, handler: handle } } });
      return { admin, sent: sent.tool };
    }
    const { admin, model } = await platform.setUp({ script: handle, model: fields });
    return { admin, sent: model.requests };
  }

  it('hold how many are in flight on all workers, and use up no retry', async () => {
    const { held, handle } = turnstile({ text: 'Done' });
    const { admin, sent } = await setUp({ maxConcurrency: 2 }, handle);
    const runs = await startMany(admin, 8);
    await untilDeferred(admin, runs, 6);
    await eventually(async () => (await admin.list('/v1/runs')).some(({ reason }) => reason?.includes('2 at once')));
    await eventually(() => held.now === 2);
    held.open();
    expect(await statusesOf(admin, runs)).toEqual(Array(8).fill('completed'));
    expect([held.most, sent.length]).toEqual([2, 8]);
  });

  it('hold how many start within the span, for each tenant apart', async () => {
    const limits = { rateLimit: { requests: 3, seconds: 3600 } };
    const { admin, sent } = await setUp(limits, () => ({ text: 'Done' }));
    const runs = await startMany(admin, 8);
    await untilDeferred(admin, runs, 5);
    await eventually(() => sent.length === 3);
    expect((await (await setUp(limits, () => ({ text: 'Done' }))).admin.run()).status).toBe('completed');
    for (const { id } of runs) await admin.send('POST', `/v1/runs/${id}/cancel?wait=50`);
    expect((await statusesOf(admin, runs)).filter((status) => status === 'cancelled').length).toBeGreaterThanOrEqual(5);
    expect(sent).toHaveLength(3);
  });

  it('let the rest go as the span moves on', async () => {
    const { admin, sent } = await setUp({ rateLimit: { requests: 2, seconds: 0.2 } }, () => ({ text: 'Done' }));
    expect(await statusesOf(admin, await startMany(admin, 6))).toEqual(Array(6).fill('completed'));
    expect(sent).toHaveLength(6);
    expect(await platform.stack.query('SELECT FROM departures WHERE tenant_id = $1', [admin.tenantId])).toHaveLength(2);
  });
});

it("a runner's call keeps its place until it is answered or withdrawn", async () => {
  await twoWorkers();
  const { admin } = await platform.setUp({ script, tools: { tool: {} } });
  await admin.apply({ kind: 'Tool', name: 'tool', runner: {}, maxConcurrency: 1 });
  let holder = await admin.run();
  for (const end of [
    ({ waitingOn }) => admin.post(`/v1/waits/${waitingOn[0].id}/result`, { result: 'Done' }),
    ({ id }) => admin.post(`/v1/runs/${id}/cancel`),
  ]) {
    const next = await admin.start();
    await untilDeferred(admin, [next]);
    await end(holder);
    holder = await admin.rested(next);
    expect(holder.waitingOn).toMatchObject([{ kind: 'runner' }]);
  }
});

describe('a circuit breaker', () => {
  beforeAll(twoWorkers);

  const failing = { effect: 'read', retries: 0, handler: () => reply({ status: 503 }) };
  const breakerOf = (admin) => admin.get('/v1/tools/tool/breaker');

  it('opens after failures in a row, which a refusal breaks and a rate limit does not', async () => {
    const statuses = [503, 404, 503, 429, 503];
    const handler = (_, index) => reply({ status: statuses[index] });
    const tool = { ...failing, handler, breaker: { failures: 2, seconds: 3600 } };
    const { admin, sent } = await platform.setUp({ script, tools: { tool } });
    const seen = [];
    while (seen.length < statuses.length) {
      await admin.run();
      seen.push((await breakerOf(admin)).failures);
    }
    expect([seen, (await breakerOf(admin)).state]).toEqual([[1, 0, 1, 1, 2], 'open']);
    const run = await admin.start();
    await untilDeferred(admin, [run]);
    expect((await admin.get(`/v1/runs/${run.id}`)).reason).toContain('circuit breaker of tool is open');
    expect(sent.tool).toHaveLength(5);

    const { http, breaker } = await admin.get('/v1/tools/tool');
    const changed = { kind: 'Tool', name: 'tool', effect: 'read', http };
    await expect((await admin.withRole('developer')).apply(changed)).rejects.toThrow('remove a safeguard');
    await admin.apply({ ...changed, breaker });
    expect(await breakerOf(admin)).toEqual({ state: 'closed', failures: 0, openUntil: null });
  });

  it('lets one call at a time try the tool, and closes when that works', async () => {
    const { held, handle } = turnstile('ok');
    const handler = (_, index) => (index < 2 ? reply({ status: 503 }) : handle());
    const tool = { ...failing, handler, breaker: { failures: 1, seconds: 0.1 } };
    const { admin, sent } = await platform.setUp({ script, tools: { tool } });
    await admin.run();
    await admin.run();
    const trial = await admin.start();
    await eventually(() => held.now === 1);
    const others = await startMany(admin, 4);
    await untilDeferred(admin, others);
    expect([sent.tool.length, await breakerOf(admin)]).toMatchObject([3, { state: 'half_open', failures: 2 }]);
    held.open();
    expect(await statusesOf(admin, [trial, ...others])).toEqual(Array(5).fill('completed'));
    expect((await breakerOf(admin)).state).toBe('closed');
  });

  it('that is open sends calls to the first fallback whose own is closed, free of its price', async () => {
    const down = { ...failing, breaker: { failures: 1, seconds: 3600 } };
    const tools = {
      tool: { ...down, price: { usd: 1 }, fallback: ['second', 'third'] },
      second: down,
      third: { effect: 'read' },
    };
    const { admin, model, sent } = await platform.setUp({ script, tools });
    await admin.run();
    const run = await admin.run();
    expect(resultsIn(model)[0]).toContain('third was called in its place');
    expect(Object.values(sent).map(({ length }) => length)).toEqual([1, 1, 2]);
    expect(run.usage.usd).toBeLessThan(0.5);
  });
});
