import { eventually, gate } from '@keelson/testkit';
import { expect, it } from 'vitest';
import { calls, sharedPlatform } from './support/platform.ts';

const CAPACITY = 20;
const env = { KEELSON_CONCURRENCY: String(CAPACITY) };
const platform = sharedPlatform({ roles: ['all', 'worker'], env });

const many = (count, make) => Promise.all(Array.from({ length: count }, make));

async function slowTenant() {
  const answer = gate();
  return { answer, ...(await platform.setUp({ script: () => answer.then(() => ({ text: 'Done' })) })) };
}

async function expectAllToComplete(admin, runs) {
  const ended = await Promise.all(runs.map((run) => admin.rested(run)));
  expect(new Set(ended.map(({ status }) => status))).toEqual(new Set(['completed']));
}

it("leaves room for a tenant's run while another's backlog could fill every worker", async () => {
  const [crowd, other] = [await slowTenant(), await platform.setUp()];
  const runs = await many(3 * CAPACITY, () => crowd.admin.start());
  await eventually(() => crowd.model.requests.length >= 1.8 * CAPACITY);
  expect((await other.admin.run()).status).toBe('completed');
  expect(crowd.model.requests.length).toBeLessThan(2 * CAPACITY);
  crowd.answer.open();
  await expectAllToComplete(crowd.admin, runs);
});

it("holds a tenant's concurrency over all workers", async () => {
  const { admin, model, answer } = await slowTenant();
  await platform.operator.ok('PUT', `/v1/tenants/${admin.tenantId}/quota`, { concurrency: 3 });
  const runs = await many(12, () => admin.start());
  await eventually(() => model.requests.length >= 3);
  await (await platform.setUp()).admin.run();
  expect(model.requests).toHaveLength(3);
  answer.open();
  await expectAllToComplete(admin, runs);
});

it('wakes a long run from its snapshot, or without one, to the same conversation', async () => {
  const reads = (turn) => calls(...Array.from({ length: 100 }, (_, n) => ['look', { turn, n }]));
  const { admin, model } = await platform.setUp({
    model: { stream: false, contextWindow: 10_000_000 },
    script: ({ turn }, index) => (index < 9 ? reads(turn) : { text: 'Done' }),
    tools: { look: { effect: 'read' } },
    agent: { limits: { toolCalls: 1000 } },
  });
  const run = await admin.run();
  await eventually(async () => (await platform.stack.query('SELECT FROM run_snapshots')).length === 1);
  await Promise.all(platform.servers.map((server) => server.kill()));

  for (const change of [
    'UPDATE run_snapshots SET taken_at = now()',
    `UPDATE run_snapshots SET state = 'torn'`,
    `UPDATE run_snapshots SET engine = 'older'`,
  ]) {
    await platform.stack.query(change);
    const server = await platform.stack.start('all');
    expect((await admin.at(server).say(run, 'And now?')).status).toBe('completed');
    const [before, after] = model.requests.slice(-2).map(({ messages }) => messages);
    expect(after.slice(0, -2)).toEqual(before);
    await server.kill();
  }
});
