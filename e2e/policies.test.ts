import { eventually, reply } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { calls, sharedPlatform, turns } from './support/platform.ts';
import { scratchFolder } from './support/scratch.ts';

const platform = sharedPlatform();

const input = {
  type: 'object',
  properties: { amount: { type: 'number' }, force: { type: 'boolean', default: true } },
  required: ['amount'],
};
const policy = (rules, more = {}) => ({ kind: 'Policy', name: 'policy', rules, ...more });
const rule = (id, when, verdict, more = {}) => ({ id, tools: ['pay'], when, verdict, ...more });
const pay = (...amounts) => calls(...amounts.map((amount) => ['pay', { amount }]));
const ALL = { id: 'all', verdict: 'allow' };
const SMALL = rule('small', 'args.amount <= 100', 'allow');

const refusal = async (client, ...resources) => (await client.send('POST', '/v1/apply', { resources })).body.issues;
const backtest = (client, draft, since = undefined) =>
  client.post('/v1/policy-backtests', { policies: [draft], since });
const changesOf = ({ changes }) => changes.map(({ from, to, count }) => `${from} ${to} ${count}`).toSorted();

describe('apply', () => {
  it('refuses a misspelt field, a failing test, and a tool that breaks a policy', async () => {
    const { admin } = await platform.setUp({ tools: { pay: { input } }, rules: [SMALL] });
    expect(await refusal(admin, policy([ALL, rule('a', 'args.amuont > 1', 'block')]))).toMatchObject([
      { index: 0, path: 'rules[1].when', message: expect.stringMatching(/Column 6.*"amount"/) },
    ]);
    const tests = [{ name: 'large', tool: 'pay', args: { amount: 101 }, expect: 'allow' }];
    expect(await refusal(admin, policy([SMALL], { tests }))).toMatchObject([
      { path: 'tests[0]', message: expect.stringContaining('got approve by "default"') },
    ]);
    const renamed = platform.tool('pay', { input: { properties: { cents: {} } } }).resource;
    expect(await refusal(admin, renamed)).toMatchObject([{ resource: 'Policy/policy', path: 'rules[0].when' }]);
  });

  it('says where taint overrides an allow, for the tool and for the policy', async () => {
    const { admin } = await platform.setUp({ tools: { pay: { input } }, rules: [SMALL] });
    const labelled = await admin.apply(platform.tool('pay', { input, labels: ['irreversible'] }).resource);
    expect(labelled.warnings).toMatchObject([
      { path: 'labels', message: expect.stringContaining('taint.irreversible') },
    ]);
    expect((await admin.apply(policy([ALL]))).warnings).toMatchObject([{ path: 'rules[0]' }]);
    expect((await admin.apply(policy([{ ...ALL, exempt: ['taint'] }]))).warnings).toEqual([]);
  });
});

describe('a trial', () => {
  it("has defaults, totals, drafts and the operator's rules", async () => {
    const { admin, reviewer } = await platform.setUp({
      tools: { pay: { input }, launch: {} },
      totals: [{ name: 'daily', tools: ['pay'], amount: 'args.amount', per: 'user' }],
      rules: [ALL, rule('daily', 'totals.daily > 500', 'block')],
    });
    const trial = (body) =>
      admin.post('/v1/policy-trials', { tool: 'pay', args: { amount: 2 }, user: { id: 'u' }, ...body });
    expect(await trial({})).toMatchObject({ verdict: { ruling: 'allow' }, agent: 'agent', args: { force: true } });
    expect((await trial({ totals: { daily: 499 } })).verdict.ruling).toBe('block');
    expect((await trial({ resources: [policy([rule('f', 'args.force', 'approve')])] })).verdict.ruling).toBe('approve');
    await expect(trial({ args: { amount: '2' } })).rejects.toThrow(/400.*must be number/);
    await expect(trial({ tool: 'pai' })).rejects.toThrow(/400.*Did you mean/);
    expect((await reviewer.send('POST', '/v1/policy-trials', { tool: 'pay' })).status).toBe(403);

    const tests = [{ name: 'never', tool: 'launch', expect: 'block' }];
    await platform.operator.apply(policy([{ id: 'no', tools: ['launch'], verdict: 'block' }], { tests }));
    expect((await trial({ tool: 'launch' })).verdict.rules).toMatchObject([{ policy: 'operator/policy' }]);
    expect(await platform.operator.post('/v1/policy-tests')).toMatchObject({ passed: 1, failed: 0 });
    expect((await platform.operator.send('POST', '/v1/policy-backtests', { policies: [] })).status).toBe(403);
  });
});

describe('a backtest', () => {
  it('covers denied calls, shadow rules and long integers, of its tenant only', async () => {
    const rules = [SMALL, rule('huge', 'args.amount > 1000', 'block')];
    const script = turns(pay(10, 90, 5000), calls(['pay', '{"amount":1234567890123456789}'], ['pai']));
    const { admin } = await platform.setUp({ script, tools: { pay: { input } }, rules });
    const run = await admin.run();
    const draft = policy([rule('small', 'args.amount <= 50', 'allow'), rule('s', 'true', 'block', { shadow: true })]);
    const result = await backtest(await admin.withRole('developer'), draft);
    expect(result).toMatchObject({ calls: 4, changed: 3, shadow: [{ rule: 's', matched: 4, count: 4 }] });
    expect(changesOf(result)).toEqual(['allow approve 1', 'block approve 2']);
    expect(result.changes[0].examples[1]).toMatchObject({ runId: run.id, args: { amount: 1234567890123456789n } });
    expect((await backtest(admin, draft, '2999-01-01T00:00:00Z')).calls).toBe(0);
    expect((await backtest(await platform.tenant(), policy([]))).calls).toBe(0);
  });

  it('follows history, split batches and edits', async () => {
    const totals = [
      { name: 'closed', tools: ['close'], amount: 'size(args.ids)' },
      { name: 'paid', tools: ['pay'], amount: 'args.amount' },
    ];
    const rules = (protect, closed, paid) => [
      ALL,
      { id: 'protected', tools: ['close'], each: 'args.ids', when: `item > ${protect}`, verdict: 'block' },
      { id: 'many', tools: ['close'], when: `totals.closed > ${closed}`, verdict: 'block' },
      rule(
        'looked',
        '!calls.exists(c, c.tool == "look" && c.outcome == "ok" && c.result.total >= args.amount)',
        'block',
      ),
      rule('large', 'args.amount > 100', 'approve'),
      rule('sum', `totals.paid > ${paid}`, 'block'),
    ];
    const close = (...ids) => calls(['close', { ids }]);
    const { admin, reviewer, sent } = await platform.setUp({
      script: turns(pay(1), calls(['look']), close(1, 2, 8, 9), close(3, 4), pay(400), pay(100)),
      tools: { pay: { input }, look: { effect: 'read', handler: () => ({ total: 450 }) }, close: {} },
      rules: rules(5, 4, 400),
      totals,
    });
    const run = await admin.run();
    await reviewer.decide(run.waitingOn[0], 'approve', undefined, { args: { amount: 300 } });
    await admin.rested(run);
    expect([sent.close.length, sent.pay.length]).toEqual([2, 2]);

    const test = (...limits) => backtest(admin, policy(rules(...limits), { totals }));
    expect(await test(5, 4, 400)).toMatchObject({ calls: 7, changed: 0, items: { count: 0 } });
    expect(changesOf(await test(5, 4, 399))).toEqual(['allow block 1', 'approve block 1']);
    expect(await test(8, 4, 400)).toMatchObject({
      changed: 0,
      items: { from: { block: 2 }, to: { allow: 3, block: 1 } },
    });
  });

  it('counts totals per user across runs, also where runs raced or the total is new', async () => {
    const draft = (name) =>
      policy([ALL, rule('daily', `totals.${name} > 250`, 'block')], {
        totals: [{ name, tools: ['pay'], amount: 'args.amount', per: 'user', period: 'total' }],
      });
    const handler = (_, index) => (index === 0 ? reply({ status: 400, body: 'No' }) : 'paid');
    const { admin, sent } = await platform.setUp({
      script: turns(pay(100)),
      tools: { pay: { input, handler } },
      ...draft('a'),
    });
    for (const id of ['x', 'x', 'y', 'x', 'x']) await admin.run({ onBehalfOf: { id } });
    expect(sent.pay).toHaveLength(4);
    expect(await backtest(admin, draft('renamed'))).toMatchObject({ calls: 5, changed: 0 });
    await Promise.all(Array.from({ length: 8 }, () => admin.run({ onBehalfOf: { id: 'z' } })));
    expect(await backtest(admin, draft('a'))).toMatchObject({ calls: 13, changed: 0 });
  });

  it('reads on past a page of large results', async () => {
    const look = { effect: 'read', maxResultBytes: 1_500_000, handler: (_, index) => `${index}`.repeat(1_100_000) };
    const rules = [ALL, rule('looked', 'size(calls) != 3', 'block')];
    const script = turns(calls(['look', { n: 1 }], ['look', { n: 2 }], ['look', { n: 3 }], ['pay', { amount: 1 }]));
    const { admin } = await platform.setUp({ script, tools: { pay: { input }, look }, rules });
    await admin.run();
    await admin.run();
    expect(await backtest(admin, policy(rules))).toMatchObject({ calls: 8, changed: 0 });
  });

  it('runs alone in its tenant, and stops when the client hangs up', async () => {
    const ids = [...Array(400).keys()];
    const script = turns(calls(...Array.from({ length: 30 }, (_, n) => ['close', { n, ids }])));
    const { admin } = await platform.setUp({ script, tools: { close: {} } });
    await admin.run();
    const when = 'args.ids.all(a, args.ids.all(b, args.ids.all(c, c >= 0)))';
    const leaving = new AbortController();
    const body = { policies: [policy([{ id: 'slow', when, verdict: 'block' }])] };
    const slow = admin.fetch('POST', '/v1/policy-backtests', body, {}, leaving.signal).catch(() => {});
    const held = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'";
    await eventually(async () => (await platform.stack.query(held)).length > 0);
    const another = async () => (await admin.send('POST', '/v1/policy-backtests', { policies: [] })).status;
    expect(await another()).toBe(409);
    leaving.abort();
    await slow;
    await eventually(async () => (await another()) === 200, 15_000);
  });
});

it('keelson policy tests, tries and backtests', async () => {
  const { admin } = await platform.setUp({ script: turns(pay(90)), tools: { pay: { input } }, rules: [SMALL] });
  await admin.run();
  const cwd = scratchFolder({
    'p.yaml': `kind: Policy
name: policy
rules: [{ id: small, tools: [pay], when: args.amount <= 50, verdict: allow }]
tests:
  - { name: fifty, tool: pay, args: { amount: 50 }, expect: allow, rule: small }
  - { name: ninety, tool: pay, args: { amount: 90 }, expect: allow }
`,
  });
  const env = { KEELSON_URL: admin.url, KEELSON_API_KEY: admin.key };
  const cli = (...args) => platform.stack.cli(['policy', ...args], env, { cwd });
  expect(await cli('test', 'p.yaml')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAIL +p.yaml:6: .*ninety.*\n1 passed, 1 failed/),
  });
  expect(JSON.parse((await cli('try', 'pay', '--args', '{"amount":90}', '--json')).stdout).verdict.ruling).toBe(
    'allow',
  );
  expect((await cli('backtest', 'p.yaml', '--since', '7d')).stdout).toContain('allow → approve: 1');
});
