import { dropConnection, eventually, hang, reply } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { calls, resultsIn, sharedPlatform, statesOf, turns } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['api', 'api', 'worker'] });

const large = {
  id: 'large',
  tools: ['pay'],
  when: 'args.amount > 100',
  verdict: 'approve',
  allowSelf: true,
  reason: 'Above its authority',
};
const pay = (...amounts) => calls(...amounts.map((amount) => ['pay', { amount }]));
const held = (script, rule = {}) =>
  platform.setUp({
    script,
    tools: { pay: { handler: ({ args }) => `paid ${args.amount}` } },
    rules: [{ ...large, ...rule }],
  });

describe('an approval', () => {
  it('shows the call and its rule, and records who decided', async () => {
    const { admin, sent } = await held(turns(pay(500)));
    const reviewer = await admin.withRole('reviewer');
    const run = await admin.run({ onBehalfOf: { id: 'u-1' } });
    const [approval] = await reviewer.list(`/v1/approvals?status=pending&runId=${run.id}`);
    expect(run).toMatchObject({ status: 'waiting', waitingOn: [{ id: approval.id, kind: 'approval' }] });
    expect(approval).toMatchObject({
      tool: 'pay',
      args: { amount: 500 },
      rule: 'large',
      reason: large.reason,
      onBehalfOf: { id: 'u-1' },
    });
    expect(sent.pay).toEqual([]);

    expect(await reviewer.decide(approval, 'approve', 'Checked')).toMatchObject({ status: 'approved' });
    expect((await admin.rested(run)).status).toBe('completed');
    expect(await admin.eventsOf(run, 'approval.decided')).toMatchObject([
      { by: { name: 'reviewer' }, comment: 'Checked' },
    ]);
    expect(await reviewer.list('/v1/approvals?status=pending')).toEqual([]);
  });

  it('is one of three, each bound to its call, with results in call order', async () => {
    const { admin, sent, model } = await held(turns(pay(101, 102, 103)));
    const run = await admin.run();
    const approvals = await admin.list('/v1/approvals?limit=2');
    expect(approvals.map(({ args }) => args.amount)).toEqual([101, 102, 103]);
    await admin.decide(approvals[2], 'approve');
    await admin.decide(approvals[0], 'deny', 'Wrong account');
    await admin.decide(approvals[1], 'approve');
    expect(statesOf(await admin.rested(run))).toEqual(['denied', 'completed', 'completed']);
    expect(sent.pay.map(({ args }) => args.amount)).toEqual([102, 103]);
    expect(resultsIn(model)).toEqual([expect.stringMatching(/"large".*Wrong account/), '"paid 102"', '"paid 103"']);
  });

  it('that two processes decide at once has one winner', async () => {
    const { admin, sent } = await held(turns(pay(500)));
    let approved = 0;
    for (const rival of ['deny', 'approve', 'deny', 'approve', 'deny', 'deny']) {
      const run = await admin.run();
      const path = `/v1/approvals/${run.waitingOn[0].id}/decision`;
      const answers = await Promise.all(
        ['approve', rival].map((decision, index) => admin.at(platform.servers[index]).send('POST', path, { decision })),
      );
      expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
      if (answers.some(({ body }) => body.status === 'approved')) approved++;
      await admin.rested(run);
      expect(sent.pay).toHaveLength(approved);
    }
  });

  it('can be decided the instant that a stream shows it', async () => {
    const { admin, sent } = await held(turns(pay(101), pay(102), pay(103)));
    for await (const { type, data } of admin.stream(await admin.start())) {
      if (type === 'approval.requested') await admin.at(platform.servers[1]).decide({ id: data.waitId }, 'approve');
    }
    expect(sent.pay).toHaveLength(3);
  });

  it('does not let the call leave once the policy blocks it', async () => {
    const { admin, sent } = await held(turns(pay(500)));
    const run = await admin.run();
    await admin.apply({ kind: 'Policy', name: 'freeze', rules: [{ id: 'frozen', verdict: 'block' }] });
    await admin.decide(run.waitingOn[0], 'approve');
    expect(statesOf(await admin.rested(run))).toEqual(['denied']);
    expect(sent.pay).toEqual([]);
  });

  it('denies when it expires', async () => {
    const { admin } = await held(turns(pay(500)), { expiresInSeconds: 0.5 });
    const run = await admin.start();
    await eventually(async () => (await admin.rested(run)).status === 'completed');
    expect(await admin.list('/v1/approvals')).toMatchObject([{ status: 'expired' }]);
  });
});

it('a stricter policy stops a busy run from the moment that it is acknowledged', async () => {
  const { admin, sent } = await platform.setUp({ script: ({ turn }) => pay(turn), tools: { pay: {} } });
  const run = await admin.start({ limits: { turns: 100_000, toolCalls: 100_000 } });
  await eventually(() => sent.pay.length > 5);
  await admin.apply({ kind: 'Policy', name: 'freeze', rules: [{ id: 'frozen', verdict: 'block' }] });
  const { seq } = await admin.get(`/v1/runs/${run.id}`);
  expect((await admin.rested(run)).status).toBe('refused');
  expect((await admin.events(run)).filter((event) => event.seq > seq && event.type === 'tool.started')).toEqual([]);
});

describe('a tool that takes the write and then', () => {
  const FAULTS = [
    ['drops the connection', dropConnection],
    ['never answers', hang],
    ['answers 503', () => reply({ status: 503 })],
  ];
  const setUp = (effect, fault) =>
    platform.setUp({
      script: turns(pay(5)),
      tools: { pay: { effect, timeoutSeconds: 2, handler: (_, index) => (index === 0 ? fault() : { ok: true }) } },
    });

  it.concurrent.each(FAULTS)('%s leaves an unknown outcome, and gets nothing again', async (_, fault) => {
    const { admin, sent, model } = await setUp('write', fault);
    const run = await admin.run();
    expect(run).toMatchObject({
      status: 'waiting',
      waitingOn: [{ kind: 'unknown_outcome' }],
      effects: [{ state: 'unknown' }],
    });
    const [wait] = await admin.list('/v1/waits');
    await admin.resolve(wait, 'happened', { receipt: 7 });
    expect(statesOf(await admin.rested(run))).toEqual(['completed']);
    expect(resultsIn(model)).toEqual(['{"receipt":7}']);
    expect(sent.pay).toHaveLength(1);
    expect((await admin.send('POST', `/v1/waits/${wait.id}/resolve`, { resolution: 'send_again' })).status).toBe(409);
  });

  it.concurrent.each(FAULTS)('%s gets it again under the same key if it is idempotent', async (_, fault) => {
    const { admin, sent } = await setUp('idempotent', fault);
    expect(statesOf(await admin.run())).toEqual(['completed']);
    expect(sent.pay).toHaveLength(2);
    expect(sent.pay[1].headers['idempotency-key']).toBe(sent.pay[0].headers['idempotency-key']);
  });

  it.each([
    ['did_not_happen', 'failed', 1],
    ['send_again', 'completed', 2],
  ])('is settled as %s ends as %s', async (resolution, state, deliveries) => {
    const { admin, sent } = await setUp('write', dropConnection);
    const run = await admin.run();
    await admin.resolve(run.waitingOn[0], resolution);
    expect(statesOf(await admin.rested(run))).toEqual([state]);
    expect(sent.pay).toHaveLength(deliveries);
  });
});
