import { describe, expect, it } from 'vitest';
import { ALICE, BOB, DROPPED, endUser, proposes, reviewer, Run, says } from '../../test/run.ts';
import { answerQuestion, claimApproval, wakeDelayMs } from '../index.ts';

const hold = (more = {}) => ({ id: 'large', when: 'args.n > 100', verdict: 'approve', ...more });
const STARTER = reviewer({ id: 'someone', name: 'Starter' });
const finance = (by) => reviewer(by, { groups: ['finance'] });

function held(rules, more = {}) {
  const run = new Run({ rules, user: { id: 'u' }, ...more });
  run.model(proposes(['pay', 500]));
  return run;
}

describe('who may approve', () => {
  it.each([
    ['whoever started the run', [hold()], STARTER, 'started the run'],
    ['its end user, as a reviewer', [hold()], reviewer(ALICE, { aliases: ['u'] }), 'is its user'],
    ['a reviewer of another group', [hold({ reviewers: ['legal'] })], finance(ALICE), 'legal'],
    ['a reviewer, where the user confirms', [hold({ approver: 'user' })], reviewer(ALICE), "user's own confirmation"],
    ['another end user', [hold({ approver: 'user' })], endUser('v'), 'not on behalf'],
    ['the end user, where a reviewer is asked', [hold()], endUser('u'), 'takes a reviewer'],
  ])('is not %s', (_, rules, voter, why) => {
    expect(() => held(rules).review('t1c1', 'approve', voter)).toThrow(why);
  });

  it.each([
    ['the starter under allowSelf', [hold({ allowSelf: true })], STARTER],
    ['the starter under the default', [], STARTER],
    ['a reviewer of the group', [hold({ reviewers: ['legal', 'finance'] })], finance(ALICE)],
    ['the end user', [hold({ approver: 'user' })], endUser('u')],
  ])('is %s', (_, rules, voter) => {
    const run = held(rules);
    run.review('t1c1', 'approve', voter);
    expect(run.step()).toEqual(['tool.started']);
  });

  it('is someone for each rule that holds the call', () => {
    const run = held([hold({ approver: 'user' }), hold({ id: 'money', reviewers: ['finance'] })]);
    run.review('t1c1', 'approve', finance(ALICE));
    expect(() => run.review('t1c1', 'approve', finance(BOB))).toThrow('confirmation');
    run.review('t1c1', 'approve', endUser('u'));
    expect(run.step()).toEqual(['tool.started']);
  });

  it('is nobody where the user confirms and the run has none', () => {
    expect(held([hold({ approver: 'user' })], { user: undefined }).effects).toEqual(['denied']);
  });

  it('widens when the approval escalates', () => {
    const run = held([hold({ reviewers: ['support'], escalate: { afterSeconds: 60, to: ['finance'] } })]);
    expect(() => run.review('t1c1', 'approve', finance(ALICE))).toThrow('support');
    expect(wakeDelayMs(run.state, run.now)).toBe(60_000);
    expect(run.wake()).toEqual(['wait.escalated']);
    run.review('t1c1', 'approve', finance(ALICE));
    expect(run.step()).toEqual(['tool.started']);
  });

  it("widens for each rule at that rule's own time, counted anew after an edit", () => {
    const toFinance = (id, when, afterSeconds) =>
      hold({ id, when, reviewers: ['board'], escalate: { afterSeconds, to: ['finance'] } });
    const run = held([toFinance('soon', 'true', 60), toFinance('late', 'args.n > 1000', 3600)]);
    run.now += 3_600_000;
    expect(run.review('t1c1', 'approve', finance(ALICE), { args: { n: 5000 } })).toEqual(['approval.edited']);
    run.wake();
    run.review('t1c1', 'approve', finance(ALICE));
    expect(run.view.status).toBe('waiting');
  });

  it('is asked again if their group has since become only the one to escalate to', () => {
    const run = held([hold({ reviewers: ['finance'] })]);
    run.setRules([hold({ reviewers: ['board'], escalate: { afterSeconds: 3600, to: ['finance'] } })]);
    run.review('t1c1', 'approve', finance(ALICE));
    expect(run.step()).toEqual(['tool.judged', 'approval.requested']);
  });

  it('is only the one who has claimed it, for a while', () => {
    const run = held([hold()]);
    run.command((draft) => claimApproval(draft, run.waitOf('t1c1'), reviewer(ALICE), true));
    expect(() => run.review('t1c1', 'deny', reviewer(BOB))).toThrow('Reviewer A has claimed');
    run.now += 15 * 60_000;
    expect(run.review('t1c1', 'approve', reviewer(BOB))).toEqual(['approval.decided']);
  });
});

describe('an edit', () => {
  const rules = [
    hold({ quorum: 2 }),
    { id: 'small', when: 'args.n <= 100', verdict: 'allow' },
    { id: 'absurd', when: 'args.n > 1000', verdict: 'block' },
  ];
  const tools = [{ name: 'pay', bind: { customer: 'user.id' } }];
  const edit = (run, args, voter = reviewer(BOB)) => run.review('t1c1', 'approve', voter, { args });

  it.each([
    [{ n: 5000 }, '"absurd" blocks it'],
    [{ n: 'much' }, 'n must be number'],
    [{ n: 200, customer: 'v' }, '"customer" is bound'],
  ])('to %j is refused', (args, why) => {
    expect(() => edit(held(rules, { tools }), args)).toThrow(why);
  });

  it('makes earlier votes lapse, also those of someone who read the old call', () => {
    const run = held(rules, { tools });
    const { fingerprint } = run.view.waitingOn[0];
    run.review('t1c1', 'approve', reviewer(ALICE));
    edit(run, { n: 200 });
    expect(run.view.waitingOn).toMatchObject([
      { args: { n: 200, customer: 'u' }, edit: { proposedArgs: { n: 500 } }, decisions: [{ by: BOB }] },
    ]);
    expect(() => run.review('t1c1', 'approve', reviewer(ALICE), { fingerprint })).toThrow('edited since');
    run.review('t1c1', 'approve', reviewer(ALICE));
    run.step();
    run.tool('t1c1');
    expect(run.observations[0]).toMatch(/^\[edited].* \{"n":200}\./);
  });

  it('that changes nothing is a plain vote', () => {
    const run = held(rules, { tools });
    run.review('t1c1', 'approve', reviewer(ALICE));
    expect(edit(run, { n: 500 })).toEqual(['approval.decided']);
  });

  it('into what another group must approve waits for that group', () => {
    const run = held([hold(), hold({ id: 'odd', when: 'args.n == 7', reviewers: ['finance'] })]);
    expect(edit(run, { n: 7 })).toEqual(['approval.edited']);
    expect(run.view.waitingOn).toMatchObject([{ rule: 'odd' }]);
  });
});

describe('a question', () => {
  function asked(args) {
    const run = new Run({ tools: [{ name: 'ask_human' }], user: { id: 'u' } });
    run.model(proposes(['ask_human', JSON.stringify({ question: 'Which order?', ...args })]));
    return run;
  }
  const answer = (run, voter) => run.command((draft) => answerQuestion(draft, run.waitOf('t1c1'), 'The second', voter));

  it.each([
    [{}, reviewer(ALICE), endUser('u')],
    [{ to: 'user' }, endUser('u'), reviewer(ALICE)],
  ])('%j is answered by whom it is for', (args, right, wrong) => {
    const run = asked(args);
    expect(run.view).toMatchObject({
      status: 'waiting',
      waitingOn: [{ kind: 'question', question: { text: 'Which order?' } }],
    });
    expect(() => answer(run, wrong)).toThrow('This question is for');
    answer(run, right);
    run.step();
    expect(run.observations).toEqual(['The second']);
  });

  it('that nobody answers times out', () => {
    const run = asked({});
    run.wake();
    expect(run.observations[0]).toMatch(/^\[timeout]/);
  });
});

describe('a kill switch', () => {
  it.each([
    [{ scope: 'tenant' }, true],
    [{ scope: 'agent', name: 'a' }, true],
    [{ scope: 'model', name: 'm0' }, true],
    [{ scope: 'tool', name: 'm0' }, false],
    [{ scope: 'agent', name: 'other' }, false],
  ])('%j parks a request: %s', (on, parks) => {
    const run = new Run();
    run.switches = [{ id: 's', reason: 'Incident', ...on }];
    expect(run.step()).toEqual([parks ? 'wait.opened' : 'model.requested']);
    expect(wakeDelayMs(run.state, run.now)).toBe(parks ? null : 0);
  });

  it('on a tool parks its calls and the writes behind them, until it is lifted', () => {
    const run = new Run();
    run.switches = [{ id: 's', scope: 'tool', name: 'pay', reason: 'Incident' }];
    run.model(proposes(['pay'], ['put'], ['look']));
    run.tool('t1c3');
    expect(run.view).toMatchObject({
      status: 'waiting',
      reason: expect.stringContaining('Incident'),
      usage: { toolCalls: 1 },
    });
    run.switches = [];
    expect(run.step()).toEqual(['wait.resolved', 'tool.started']);
  });
});

describe('a deadline', () => {
  it('ends a waiting run, and resuming asks the reviewer again', () => {
    const run = held([hold()], { deadline: 60_000 });
    expect(run.wake()).toEqual(['wait.resolved', 'run.finished']);
    expect(run.view).toMatchObject({ status: 'exhausted', cause: { code: 'deadline' }, waitingOn: [] });
    run.resume({}, null);
    expect(run.step()).toEqual(['approval.requested']);
  });

  it('keeps an unknown outcome open, and an answer that came late', () => {
    const [unknown, late] = [1, 2].map(() => new Run({ deadline: 60_000 }));
    unknown.model(proposes(['pay']));
    unknown.tool('t1c1', DROPPED);
    unknown.wake();
    expect(unknown.view).toMatchObject({ status: 'exhausted', waitingOn: [{ kind: 'unknown_outcome' }] });
    late.step();
    late.now += 61_000;
    late.model(says('Done'));
    expect(late.view.status).toBe('completed');
  });
});

it('an interruption also ends the writes behind the one that it withdraws', () => {
  const run = new Run({ rules: [hold(), { id: 'any', verdict: 'allow' }] });
  run.model(proposes(['pay', 500], ['pay', 1]));
  run.say('Stop', { interrupt: true });
  run.step();
  expect(run.effects).toEqual(['not_started', 'not_started']);
});
