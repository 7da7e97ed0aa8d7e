import { describe, expect, it } from 'vitest';
import { fails, proposes, Run, says } from '../../test/run.ts';
import { costOf } from '../index.ts';

const limited = (limits, more = {}) => new Run({ agent: { limits }, ...more });
const exhaustedBy = (limit) => ({
  status: 'exhausted',
  reason: expect.stringContaining(limit),
  cause: { code: 'limit', limit },
});

describe('a limit', () => {
  it('on turns returns what was done, and resuming goes on from there', () => {
    const run = limited({ turns: 1 });
    run.model({ ...proposes(), parts: [...says('Looking').parts, ...proposes(['look']).parts] });
    run.tool('t1c1');
    expect(run.view).toMatchObject({
      ...exhaustedBy('turns'),
      output: 'Looking',
      progress: { done: [{ tool: 'look' }] },
    });
    run.resume({ turns: 2 });
    run.model(says('Done'));
    expect(run.view).toMatchObject({ status: 'completed', usage: { turns: 2, toolCalls: 1 } });
  });

  it('on calls keeps the rest of a turn for later, and asks no reviewer about it', () => {
    const run = limited({ toolCalls: 1 }, { rules: [] });
    run.model(proposes(['look'], ['pay']));
    run.tool('t1c1');
    expect(run.view).toMatchObject({
      ...exhaustedBy('toolCalls'),
      waitingOn: [],
      progress: { remaining: [{ callId: 't1c2' }] },
    });
    run.resume({ toolCalls: 2 });
    expect(run.step()).toEqual(['tool.proposed', 'approval.requested']);
  });

  it.each([
    ['tokens', { tokens: 100 }],
    ['usd', { usd: 0.0001 }],
  ])('on %s is checked before the spending', (limit, limits) => {
    const run = limited(limits);
    expect(run.step()).toEqual(['run.finished']);
    expect(run.view).toMatchObject(exhaustedBy(limit));
  });

  it('lowers the cap on output to what is left', () => {
    const run = limited({ usd: 0.003 });
    run.step();
    const [{ maxOutputTokens, holdNanos }] = run.all('model.requested');
    expect(maxOutputTokens).toBeLessThan(4096);
    expect(3_000_000 - holdNanos).toBeOneOf([0, 1000]);
  });

  it('on seconds counts work, but neither waiting nor the time without a worker', () => {
    const run = limited({ seconds: 10 }, { rules: [] });
    run.step();
    run.now += 60_000;
    run.crash();
    run.now += 6000;
    run.model(proposes(['pay']));
    run.now += 3_600_000;
    run.review('t1c1', 'approve');
    run.step();
    run.now += 3000;
    run.tool('t1c1');
    expect(run.view.status).toBe('running');
    run.now += 1000;
    run.model(fails('timeout', { billable: true }));
    expect(run.view).toMatchObject(exhaustedBy('seconds'));
  });

  it('starts anew with each invocation', () => {
    const run = limited({ turns: 1 });
    run.model(says('One'));
    run.say('More');
    run.model(says('Two'));
    expect(run.view).toMatchObject({ status: 'completed', output: 'Two', usage: { turns: 2 } });
  });
});

describe('a budget', () => {
  const standing = (left, held) => [{ budget: 'monthly', meter: 'tokens', left, held }];

  it("is waited for while only others' holds are in the way", () => {
    const run = new Run();
    run.standings = standing(10_000, 9000);
    expect(run.step()).toEqual(['budget.awaited']);
    expect(run.view).toMatchObject({ status: 'queued', reason: expect.stringContaining('monthly') });
    expect(run.wake()).toEqual([]);
    run.standings = standing(9000, 0);
    expect(run.wake()).toEqual(['model.requested']);
  });

  it('exhausts the run when it is spent', () => {
    const run = new Run();
    run.standings = standing(50, 0);
    run.step();
    expect(run.view).toMatchObject({ status: 'exhausted', cause: { code: 'budget', budget: 'monthly' } });
  });
});

describe('a charge', () => {
  it('prices each bucket once, at the tier of the whole input', () => {
    const tiers = [{ aboveInputTokens: 1000, input: 6, output: 30 }];
    const price = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75, tiers };
    expect(costOf({ input: 10, cacheRead: 100, cacheWrite: 200, output: 50, reasoning: 40 }, price)).toBe(1_560_000);
    expect(costOf({ input: 1, cacheRead: 1000, output: 1 }, price)).toBe(6_036_000);
  });

  it('is an estimate without usage, and records what passes the hold', () => {
    const run = new Run();
    run.model(says('Hello', { usage: undefined }));
    run.say('Again');
    run.model(says('Hello', { usage: { input: 100_000, output: 1 } }));
    const [first, second] = run.all('model.responded');
    expect(first.estimated).toBe(true);
    expect(first.costNanos).toBeGreaterThan(0);
    expect(second.overrunNanos).toBe(second.costNanos - run.all('model.requested')[1].holdNanos);
  });
});
