import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { sharedPlatform } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['api', 'worker', 'worker'] });

const budget = (fields) => ({ kind: 'Budget', name: 'cap', scope: 'tenant', period: 'month', ...fields });

/** Each request holds one cent, and costs `share` of that. */
const setUp = (share, also) =>
  platform.setUp({
    model: { price: { input: 0, output: 200 }, maxOutputTokens: 50 },
    script: () => sleep(30, { text: 'Done', usage: { input: 1, output: 50 * share } }),
    also,
  });

const runMany = (admin, count) => Promise.all(Array.from({ length: count }, () => admin.run()));

it('is never passed by runs that race, and is used to the end', async () => {
  const { admin, model } = await setUp(1, [budget({ usd: 0.2 })]);
  const runs = await runMany(admin, 50);
  expect(model.requests).toHaveLength(20);
  const stopped = runs.filter(({ status }) => status !== 'completed');
  expect(stopped).toHaveLength(30);
  for (const run of stopped) expect(run).toMatchObject({ status: 'exhausted', cause: { budget: 'cap' } });
  expect(await admin.get('/v1/budgets/cap')).toMatchObject({ spent: { usd: 0.2 }, held: { usd: 0 } });

  await admin.apply(budget({ usd: 0.21 }));
  expect((await admin.post(`/v1/runs/${stopped[0].id}/resume?wait=50`)).status).toBe('completed');
});

it("makes a run wait that is short only of others' holds", async () => {
  const { admin } = await setUp(0.02, [budget({ usd: 0.035 })]);
  expect(new Set((await runMany(admin, 20)).map(({ status }) => status))).toEqual(new Set(['completed']));
});

it.each(['day', 'month', 'total'])('for the %s counts the tokens spent before it was made', async (period) => {
  const { admin } = await setUp(1, []);
  await runMany(admin, 3);
  await admin.apply(budget({ period, tokens: 200 }));
  expect((await admin.get('/v1/budgets/cap')).spent.tokens).toBe(153);
  expect((await admin.run()).status).toBe('exhausted');
  await admin.ok('DELETE', '/v1/budgets/cap');
  expect((await admin.run()).status).toBe('completed');
});
