import { dropConnection, eventually, gate, reply } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { rowsOf } from './isolation/tables.ts';
import { calls, resultsIn, sharedPlatform, statesOf, turns } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['all', 'worker'] });

const as = (id) => ({ onBehalfOf: { id } });
const ends = (admin, run) => admin.eventsOf(run, 'tool.finished');
const putOff = (admin, run) => eventually(async () => (await admin.eventsOf(run, 'tool.deferred')).length > 0);
const dumpOf = async ({ tenantId }) => JSON.stringify(await rowsOf(platform.stack, tenantId));

describe('a business action', () => {
  const REFUND = calls(['refund', { order: 7 }]);
  const receipt = (_, index) => `receipt-${index + 1}`;

  const setUp = (refund = {}, { script = turns(REFUND), ...tools } = {}) =>
    platform.setUp({ script, tools: { refund: { dedupeKey: 'args.order', handler: receipt, ...refund }, ...tools } });

  it('is done once, in one run and in the next, and is paid for once', async () => {
    const script = turns(REFUND, calls(['refund', { order: 7, why: 'again' }], ['refund', { order: 8 }]));
    const { admin, model, sent } = await setUp({ price: { usd: 1 } }, { script });
    const first = await admin.run();
    expect(resultsIn(model)).toEqual([
      '"receipt-1"',
      expect.stringMatching(/^\[duplicate\][^]*receipt-1/),
      '"receipt-2"',
    ]);
    const second = await admin.run();
    expect((await ends(admin, second))[0].reused).toEqual({ from: 'duplicate', runId: first.id, callId: 't1c1' });
    expect([first, second].map(({ usage }) => Math.round(usage.usd))).toEqual([2, 0]);
    expect(sent.refund).toHaveLength(2);

    const other = await setUp();
    await other.admin.run();
    expect(other.sent.refund).toHaveLength(1);
  });

  it('is sent by one of many runs that race, and the rest get its result', async () => {
    const answer = gate();
    const { admin, sent } = await setUp({ handler: () => answer.then(() => 'receipt') });
    const runs = await Promise.all(Array.from({ length: 10 }, () => admin.start()));
    await eventually(async () => {
      const deferrals = await Promise.all(runs.map((run) => admin.eventsOf(run, 'tool.deferred')));
      return deferrals.filter(({ length }) => length > 0).length === 9;
    });
    answer.open();
    const results = await Promise.all(runs.map(async (run) => (await ends(admin, await admin.rested(run)))[0].result));
    expect([results, sent.refund.length]).toEqual([Array(10).fill('"receipt"'), 1]);
  });

  it.for([
    ['happened', 1],
    ['did_not_happen', 2],
  ])('waits for an unknown outcome, and if it %s is sent %i times in all', async ([resolution, sends]) => {
    const { admin, sent } = await setUp({ handler: (_, index) => (index === 0 ? dropConnection() : 'receipt') });
    const first = await admin.run();
    const others = await Promise.all([admin.start(), admin.start(), admin.start()]);
    for (const run of others) await putOff(admin, run);
    expect(sent.refund).toHaveLength(1);
    await admin.resolve(first.waitingOn[0], resolution);
    for (const run of others) expect(statesOf(await admin.rested(run))).toEqual(['completed']);
    expect(sent.refund).toHaveLength(sends);
  });

  it('stays taken when its run is cancelled with the outcome unknown, and after that run is erased, until it is freed', async () => {
    const { admin, model, sent } = await setUp({ handler: dropConnection, fallback: ['spare'] }, { spare: {} });
    const first = await admin.run();
    const [{ action }] = await admin.eventsOf(first, 'tool.started');
    await expect(admin.post('/v1/actions/free', { action })).rejects.toThrow('in_use');
    await admin.post(`/v1/runs/${first.id}/cancel?wait=50`);
    await admin.run();
    expect(resultsIn(model)[0]).toContain('may have taken effect');
    await admin.ok('DELETE', `/v1/runs/${first.id}`);
    await admin.run();
    expect(resultsIn(model)[0]).toContain(`an admin can free the action ${action}`);
    expect([sent.refund.length, sent.spare.length]).toEqual([1, 0]);
    await admin.post('/v1/actions/free', { action });
    await admin.run();
    expect(sent.refund).toHaveLength(2);
    expect(await admin.list('/v1/audit?action=action.freed')).toMatchObject([{ target: `Run/${first.id}` }]);
  });

  it("waits for a job, and gets the job's result", async () => {
    let state = 'running';
    const job = { poll: { tool: 'status', everySeconds: 0.1 }, done: 'result.state == "done"' };
    const status = { effect: 'read', handler: () => ({ state }) };
    const { admin, sent } = await setUp({ job, handler: () => reply({ status: 202 }) }, { status });
    await admin.run();
    const second = await admin.start();
    await putOff(admin, second);
    state = 'done';
    expect(await ends(admin, await admin.rested(second))).toMatchObject([{ result: '{"state":"done"}' }]);
    expect(sent.refund).toHaveLength(1);
  });

  it('that was only accepted is not reported as done', async () => {
    const { admin, sent } = await setUp({ handler: () => reply({ status: 202 }) });
    await admin.run(as('ann'));
    for (const user of ['ann', 'bob'])
      expect((await admin.run(as(user))).effects).toMatchObject([{ state: 'accepted', duplicate: true }]);
    expect(sent.refund).toHaveLength(1);
  });

  it('of which some items failed is not reported as done for all of them', async () => {
    const items = { each: 'args.lines', completed: 'result.done', failed: 'result.failed' };
    const script = turns(calls(['refund', { order: 7, lines: [1, 2] }]));
    const { admin, sent } = await setUp({ items, handler: () => ({ done: [1], failed: [2] }) }, { script });
    expect((await admin.run()).effects).toMatchObject([{ items: { completed: 1, failed: 1 } }]);
    expect((await admin.run()).effects).toMatchObject([
      { unconfirmed: true, duplicate: true, items: { completed: 0 } },
    ]);
    expect(sent.refund).toHaveLength(1);
  });

  it('is free again after a refusal, and after it is undone', async () => {
    const handler = (_, index) => (index === 0 ? reply({ status: 422 }) : 'receipt');
    const { admin, sent } = await setUp({ handler, compensate: { tool: 'undo' } }, { undo: {} });
    await admin.run();
    await admin.post(`/v1/runs/${(await admin.run()).id}/compensate?wait=50`, {});
    await admin.run();
    await admin.run();
    expect([sent.refund.length, sent.undo.length]).toEqual([3, 1]);
  });

  it.for([
    ['done', receipt],
    ['unknown', dropConnection],
  ])('is not repeated when a fallback has left it %s', async ([, handler]) => {
    const refund = { handler: () => reply({ status: 429 }), fallback: ['spare'] };
    const { admin, sent } = await setUp(refund, { spare: { handler } });
    await admin.post(`/v1/runs/${(await admin.run()).id}/cancel?wait=50`).catch(() => {});
    await admin.run();
    expect([sent.refund.length, sent.spare.length]).toEqual([1, 1]);
  });

  it("shows a duplicate no more of a fallback's result than that tool's shape", async () => {
    const spare = { shape: 'result.id', handler: () => ({ id: 'receipt', card: '4111' }) };
    const { admin, model } = await setUp({ handler: () => reply({ status: 429 }), fallback: ['spare'] }, { spare });
    await admin.run();
    await admin.run();
    expect(resultsIn(model)).toEqual([expect.stringMatching(/^\[duplicate\].*\nreceipt$/)]);
  });

  it('is claimed by a fallback for a call that never got as far', async () => {
    const refund = { job: { callback: true }, fallback: ['spare'] };
    const { admin, sent } = await setUp(refund, { spare: {} });
    await admin.run();
    await admin.run();
    expect([sent.refund.length, sent.spare.length]).toEqual([0, 1]);
  });

  it("shows one end user nothing of another's, and leaves only its key after erasure", async () => {
    const { admin, model, sent } = await setUp();
    const first = await admin.run(as('ann'));
    for (const request of [as('bob'), {}]) {
      const events = JSON.stringify(await admin.events(await admin.run(request)));
      expect(events).not.toMatch(new RegExp(`receipt|${first.id}`));
      expect(resultsIn(model)[0]).toMatch(/^\[duplicate\][^]*withheld/);
    }
    await admin.post('/v1/erasures', { user: 'ann' });
    expect(await dumpOf(admin)).not.toContain('receipt');
    await admin.run(as('ann'));
    expect(resultsIn(model)[0]).toContain('withheld');
    expect(sent.refund).toHaveLength(1);
  });

  it('that failed is free after its run is erased', async () => {
    const { admin, sent } = await setUp({ handler: () => reply({ status: 422 }) });
    await admin.ok('DELETE', `/v1/runs/${(await admin.run()).id}`);
    await admin.run();
    expect(sent.refund).toHaveLength(2);
  });
});

describe('a cached read', () => {
  const LOOK = calls(['look', { a: 1, b: 2 }]);
  const fields = { effect: 'read', cache: { seconds: 600 }, handler: (_, index) => `value-${index + 1}` };

  const setUp = (look = {}, { script = turns(LOOK), write = {}, ...more } = {}) =>
    platform.setUp({ script, tools: { look: { ...fields, ...look }, write }, ...more });
  const age = ({ tenantId }, seconds) =>
    platform.stack.query(`UPDATE cached_reads SET read_at = read_at - $2 * interval '1 s' WHERE tenant_id = $1`, [
      tenantId,
      seconds,
    ]);

  it('serves the same arguments in any order, shows its age, and lapses', async () => {
    const script = turns(LOOK, calls(['look', { b: 2, a: 1 }], ['look', { a: 1, b: 3 }]));
    const { admin, model, sent } = await setUp({}, { script });
    await admin.run();
    expect(sent.look).toHaveLength(2);
    await age(admin, 300);
    await admin.run();
    expect(resultsIn(model)[0]).toMatch(/^\[cached\] This was read 3\d\d seconds ago\.\n"value-1"$/);
    await age(admin, 300);
    await admin.run();
    expect(sent.look).toHaveLength(4);
  });

  it('is kept apart by end user and by version of the tool', async () => {
    const { admin, sent } = await setUp();
    for (const request of [as('john-doe'), as('john_doe'), as('null'), {}, as('john-doe')]) await admin.run(request);
    expect(sent.look).toHaveLength(4);
    const { http, cache } = await admin.get('/v1/tools/look');
    await admin.apply({ kind: 'Tool', name: 'look', effect: 'read', description: 'New', http, cache });
    await admin.run();
    expect(sent.look).toHaveLength(5);
  });

  it("is dropped by the run's write, and never answers a precondition", async () => {
    const write = { preconditions: [{ tool: 'look', assert: 'true' }] };
    const script = turns(LOOK, calls(['write', { a: 1, b: 2 }]), { text: 'Written' }, LOOK, LOOK);
    const { admin, model } = await setUp({}, { script, write });
    await admin.say(await admin.run(), 'Look again');
    expect(resultsIn(model).slice(2)).toEqual(['"value-3"', expect.stringMatching(/^\[cached\][^]*value-3/)]);
  });

  it('comes after the gate', async () => {
    const { admin, model } = await setUp();
    await admin.run();
    await admin.apply({ kind: 'Policy', name: 'policy', rules: [{ id: 'no', verdict: 'block', tools: ['look'] }] });
    await admin.run();
    expect(resultsIn(model)[0]).toMatch(/^\[denied\]/);
  });

  it('is never an error, or a result that failed its check', async () => {
    const handler = (_, index) => [reply({ status: 404 }), { ok: false }][index] ?? { ok: true };
    const { admin, sent } = await setUp({ handler, assertions: [{ assert: 'result.ok' }] });
    for (let run = 0; run < 4; run++) await admin.run();
    expect(sent.look).toHaveLength(3);
  });

  it('goes with erasure, but leaves a run that had a hit its files', async () => {
    const { admin, sent } = await setUp({ maxResultBytes: 256, handler: () => 'long '.repeat(200) });
    const [first, second] = [await admin.run(as('ann')), await admin.run(as('ann'))];
    await admin.ok('DELETE', `/v1/runs/${first.id}`);
    const [{ files }] = await ends(admin, second);
    expect((await admin.fetch('GET', `/v1/files/${files[0].id}`)).status).toBe(200);
    await admin.run(as('ann'));
    expect(sent.look).toHaveLength(2);
    await admin.post('/v1/erasures', { user: 'ann' });
    expect(await dumpOf(admin)).not.toMatch(/cached_reads|long/);
  });

  it('pushes out the oldest of a full set', async () => {
    const { admin } = await setUp();
    const { id } = await admin.run();
    await age(admin, 700);
    const crowd = `
      INSERT INTO cached_reads SELECT tenant_id, left(key, 3) || n, run_id, call_id, NULL, read_at
      FROM cached_reads, generate_series(1, 40) n WHERE run_id = $1`;
    await platform.stack.query(crowd, [id]);
    const latest = await admin.run();
    const rows = await platform.stack.query('SELECT run_id FROM cached_reads WHERE tenant_id = $1', [admin.tenantId]);
    expect(rows).toHaveLength(16);
    expect(rows).toContainEqual({ run_id: latest.id });
  });

  it('is for reads alone, and for an admin to allow', async () => {
    const { admin } = await setUp();
    const { http } = await admin.get('/v1/tools/look');
    const tool = { kind: 'Tool', name: 'look', effect: 'read', http, cache: { seconds: 601 } };
    await expect(admin.apply({ ...tool, effect: 'idempotent' })).rejects.toThrow('Only a read can be cached');
    await expect((await admin.withRole('developer')).apply(tool)).rejects.toThrow('say how old a read may be');
  });
});
