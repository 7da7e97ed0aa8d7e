import { policyResource } from '@keelson/contracts';
import { describe, expect, it } from 'vitest';
import { compileCondition, fitsPattern, judge, Rulebook } from './index.ts';

function verdictOf(rules, { args = {}, tool = {}, user = {}, taint = {}, agents = undefined } = {}) {
  const policy = { ...policyResource.parse({ kind: 'Policy', name: 'p', agents, rules }), version: 3 };
  const { verdict, terms } = judge(new Rulebook([policy], 7), {
    args,
    user,
    tool: { name: 'refund', effect: 'write', labels: [], builtIn: false, ...tool },
    agent: { name: 'support', version: 1 },
    run: { id: 'r', mode: 'live', metadata: { channel: 'chat' } },
    reading: { turns: 2, toolCalls: 1, tokens: 10, usd: 0.5, ...taint },
    nowMs: Date.UTC(2027, 0, 4, 23),
  });
  return { ...verdict, ...terms, ids: verdict.rules.map((rule) => rule.id) };
}

const holds = (when, args) => verdictOf([{ id: 'r', when, verdict: 'allow' }], { args }).ruling === 'allow';

describe('a verdict', () => {
  const rules = [
    { id: 'any', verdict: 'allow' },
    { id: 'large', when: 'args.amount > 100', verdict: 'approve', quorum: 2, reason: 'Large' },
    { id: 'absurd', when: 'args.amount > 10000', verdict: 'block' },
  ];

  it.each([
    [5, 'allow', 'any'],
    [500, 'approve', 'large'],
    [50_000, 'block', 'absurd'],
  ])('is the strictest that matches: %d gives %s', (amount, ruling, id) => {
    expect(verdictOf(rules, { args: { amount } })).toMatchObject({
      ruling,
      rules: [{ id, policy: 'p', version: 3 }],
      revision: 7,
    });
  });

  it('allows an unmatched read and holds anything else', () => {
    expect(verdictOf([], { tool: { effect: 'read' } }).ruling).toBe('allow');
    expect(verdictOf([], { tool: { effect: 'idempotent' } }).ruling).toBe('approve');
    expect(verdictOf(rules, { agents: ['other'] })).toMatchObject({ ruling: 'approve', ids: ['default'] });
  });

  it('has a requirement for each rule that holds, and the shortest expiry', () => {
    const both = [rules[1], { id: 'soon', verdict: 'approve', expiresInSeconds: 60 }];
    expect(verdictOf(both, { args: { amount: 500 } })).toMatchObject({
      requirements: [{ quorum: 2 }, { quorum: 1 }],
      expiresInMs: 60_000,
    });
  });

  it.each([{}, { amount: '500' }, { amount: null }])('never allows because of an error: %j', (args) => {
    expect(verdictOf([{ id: 'small', when: 'args.amount < 100', verdict: 'allow' }], { args }).ruling).toBe('approve');
    const blocked = verdictOf(rules, { args });
    expect(blocked.ruling).toBe('block');
    expect(blocked.reason).toContain('could not be evaluated');
  });

  it('lets no wildcard take away a built-in tool', () => {
    const tool = { name: 'give_up', effect: 'read', builtIn: true };
    expect(verdictOf([{ id: 'all', verdict: 'block' }], { tool }).ruling).toBe('allow');
    expect(verdictOf([{ id: 'it', tools: ['give_up'], verdict: 'block' }], { tool }).ruling).toBe('block');
  });

  it.each([
    ['irreversible', { untrusted: true }, undefined, 'taint.irreversible'],
    ['irreversible', { private: true }, undefined, 'any'],
    ['external', { untrusted: true }, undefined, 'any'],
    ['external', { untrusted: true, private: true }, undefined, 'taint.external'],
    ['external', { untrusted: true, private: true }, ['taint'], 'any'],
  ])('for a tool labelled %s after %j, exempt %j, comes from %s', (label, taint, exempt, id) => {
    expect(verdictOf([{ id: 'any', verdict: 'allow', exempt }], { tool: { labels: [label] }, taint }).ids).toEqual([
      id,
    ]);
  });
});

describe('a condition', () => {
  it.each([
    ['args.n + 1 == 3.5 && 2 * args.n == 5 && args.n - 1 > 1 && args.n / 2 == 1.25', { n: 2.5 }],
    ['args.n % 2 == 0 && args.n in [2, 4] && args.n == 4 && args.n + 1 == 5', { n: 4 }],
    ['args.id == 9223372036854775807 && args.id != 9223372036854775806', { id: 9223372036854775807n }],
    ['args.constructor == "x" && !has(args.toString)', { constructor: 'x' }],
    ['args.to.all(a, a.matches("^[a-z]+@example\\\\.com$"))', { to: ['a@example.com'] }],
    ['args.?note.orValue("") == ""', {}],
    ['tool.effect == "write" && agent.name == "support" && run.metadata.channel == "chat" && run.turns == 2', {}],
    ['now.getHours("Asia/Tokyo") == 8 && now > timestamp("2027-01-01T00:00:00Z")', {}],
  ])('%s holds', (when, args) => {
    expect(holds(when, args)).toBe(true);
  });

  it.each([
    'args.s.matches("^(a+)+$")',
    '[args.s].exists(s, s.matches("^(a+)+$"))',
    'cel.bind(s, args.s, s.matches("^(a+)+$"))',
  ])('%s does not backtrack', (when) => {
    expect(holds(when, { s: `${'a'.repeat(5000)}!` })).toBe(false);
    expect(holds(when, { s: 'aaa' })).toBe(true);
  });

  it.each(['args.amount >', 'arg.amount > 1', '1 + 1', 'args.s.matches("(?=a)")'])('%s is refused', (when) => {
    expect(() => compileCondition(when)).toThrow(/./);
  });
});

it.each([
  ['*', 'anything', true],
  ['get_*', 'get_user', true],
  ['get_*', 'forget_user', false],
  ['*.delete', 'crm.user.delete', true],
  ['a*a', 'a', false],
  ['a*b*c', 'a-b-c', true],
  ['a.c', 'abc', false],
])('the tool pattern %s on %s gives %s', (pattern, name, fits) => {
  expect(fitsPattern(pattern, name)).toBe(fits);
});
