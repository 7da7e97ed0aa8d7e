import { dropConnection, eventually, gate, readProjections } from '@keelson/testkit';
import { expect, it } from 'vitest';
import { calls, sharedPlatform, statesOf, turns } from './support/platform.ts';

const platform = sharedPlatform();

const projections = () => readProjections(platform.stack.database);
const rebuild = () => platform.stack.cli(['admin', 'rebuild']);

it('makes the same projections from the log alone, and sends nothing', async () => {
  const { admin, sent, model } = await platform.setUp({
    script: ({ turn, messages }) => (turn === 0 ? calls([messages[1].content]) : { text: 'Done' }),
    tools: { allowed: {}, held: {}, dropped: { handler: dropConnection } },
    rules: [{ id: 'some', tools: ['allowed', 'dropped'], verdict: 'allow' }],
    totals: [{ name: 'calls', per: 'user' }],
    also: ['tenant', 'user'].map((scope) => ({ kind: 'Budget', name: scope, scope, period: 'month', usd: 100 })),
  });
  await admin.run({ input: 'allowed', externalId: 'x', metadata: { a: 1 }, onBehalfOf: { id: 'u' } });
  await admin.run({ input: 'dropped' });
  await admin.run({ input: 'allowed', limits: { turns: 1 } });
  const [waiting, denied, cancelled] = await Promise.all([1, 2, 3].map(() => admin.run({ input: 'held' })));
  await admin.decide(denied.waitingOn[0], 'deny');
  await admin.rested(denied);
  await admin.say(cancelled, 'Unread');
  await admin.post(`/v1/runs/${cancelled.id}/cancel`);
  await eventually(async () => (await platform.stack.query('SELECT FROM outbox')).length === 0);
  const activity = () => [model.requests.length, ...Object.values(sent).map((deliveries) => deliveries.length)];
  const [before, activityBefore] = [await projections(), activity()];

  await platform.stack.query('TRUNCATE runs, run_snapshots, waits, ledger, usage');
  expect(await rebuild()).toMatchObject({ code: 0, stdout: expect.stringContaining('6 runs') });
  expect(await projections()).toEqual(before);
  expect(activity()).toEqual(activityBefore);
  expect(await platform.stack.query('SELECT FROM outbox')).toEqual([]);

  await admin.decide(waiting.waitingOn[0], 'approve');
  expect((await admin.rested(waiting)).status).toBe('completed');
});

it('leaves a write in flight to its worker', async () => {
  const answer = gate();
  const { admin, sent } = await platform.setUp({
    script: turns(calls(['pay'])),
    tools: { pay: { handler: () => answer.then(() => ({})) } },
  });
  const run = await admin.start();
  await eventually(() => sent.pay.length === 1);
  expect((await rebuild()).code).toBe(0);
  answer.open();
  expect(statesOf(await admin.rested(run))).toEqual(['completed']);
});

it('refuses a log that was altered', async () => {
  const { admin } = await platform.setUp();
  const run = await admin.run();
  await platform.stack.query(`UPDATE run_commits SET events = replace(events, 'Done', 'Gone') WHERE run_id = $1`, [
    run.id,
  ]);
  expect(await rebuild()).toMatchObject({ code: 1, stderr: expect.stringContaining(`${run.id} breaks at event 5`) });
  expect(await admin.get(`/v1/runs/${run.id}`)).toEqual(run);
});
