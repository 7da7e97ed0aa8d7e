import { describe, expect, it } from 'vitest';
import { ALICE, BOB, DROPPED, OK, proposes, reviewer, Run } from '../../test/run.ts';
import { addLateResult, decideApproval, wakeDelayMs } from '../index.ts';

const hold = (more = {}) => ({ id: 'large', tools: ['pay'], verdict: 'approve', reason: 'Large', ...more });

function held(rules = [hold()]) {
  const run = new Run({ rules });
  run.model(proposes(['pay']));
  return run;
}

describe('an approval', () => {
  it('is asked for all of a turn at once, and each decision is bound to its call', () => {
    const run = new Run({ rules: [hold()] });
    run.model(proposes(['pay', 1], ['pay', 2], ['pay', 3]));
    expect(run.view.waitingOn.map(({ args }) => args.n)).toEqual([1, 2, 3]);
    run.review('t1c3', 'approve');
    run.review('t1c1', 'deny');
    expect(run.view.status).toBe('waiting');
    run.review('t1c2', 'approve');
    expect(run.view.status).toBe('queued');
    run.step();
    run.tool('t1c2', { ...OK, text: 'two' });
    run.tool('t1c3', { ...OK, text: 'three' });
    expect(run.observations).toEqual([expect.stringMatching(/^\[denied].*"large"/), 'two', 'three']);
    expect(run.effects).toEqual(['denied', 'completed', 'completed']);
  });

  it('is decided once, and says by whom', () => {
    const run = held();
    const id = run.waitOf('t1c1');
    run.review('t1c1', 'approve');
    expect(() =>
      run.command((draft) => decideApproval(draft, id, { decision: 'deny' }, reviewer(BOB), run.world)),
    ).toThrow('Already approved by Reviewer A');
  });

  it('counts one vote for each reviewer', () => {
    const run = held([hold({ quorum: 2 })]);
    run.review('t1c1', 'approve', reviewer(ALICE));
    expect(() => run.review('t1c1', 'approve', reviewer(ALICE))).toThrow('another reviewer');
    expect(run.step()).toEqual([]);
    run.review('t1c1', 'approve', reviewer(BOB));
    expect(run.step()).toEqual(['tool.started']);
  });

  it('denies at its deadline, even if no worker has looked yet', () => {
    const run = held();
    expect(wakeDelayMs(run.state, run.now)).toBe(72 * 3_600_000);
    run.now += 72 * 3_600_000;
    expect(() => run.review('t1c1', 'approve')).toThrow('expired');
    expect(run.step()).toEqual(['wait.resolved', 'tool.finished', 'context.noted', 'model.requested']);
    expect(run.effects).toEqual(['denied']);
  });

  it.each([
    ['a block', [hold(), { id: 'stop', verdict: 'block' }], 'tool.finished'],
    ['another rule that holds', [hold(), hold({ id: 'also' })], 'approval.requested'],
    ['a larger quorum', [hold({ quorum: 2 })], 'approval.requested'],
    ['the same rule in a new version', [hold({ reason: 'Reworded' })], 'tool.started'],
  ])('followed by %s gives %#', (_, rules, type) => {
    const run = held();
    run.review('t1c1', 'approve');
    run.setRules(rules);
    expect(run.step().slice(0, 2)).toEqual(['tool.judged', type]);
  });

  it('outlasts a message, unless that interrupts', () => {
    const run = held();
    run.say('Any news?');
    expect(run.view.status).toBe('waiting');
    run.say('Never mind', { interrupt: true });
    run.step();
    expect(run.effects).toEqual(['not_started']);
    expect(run.request.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'user', 'user']);
  });

  it('is needed for an irreversible call once untrusted content has been read', () => {
    const tools = [
      { name: 'look', effect: 'read' },
      { name: 'pay', labels: ['irreversible', 'trusted'] },
    ];
    const run = new Run({ tools });
    run.model(proposes(['look'], ['pay']));
    run.tool('t1c1');
    run.tool('t1c2');
    run.model(proposes(['pay', 2]));
    expect(run.view.waitingOn).toMatchObject([{ callId: 't2c1', rule: 'taint.irreversible' }]);
  });
});

describe('an unknown outcome', () => {
  function unknown() {
    const run = new Run();
    run.model(proposes(['pay', 1], ['pay', 2]));
    run.tool('t1c1', DROPPED);
    return run;
  }

  it('holds back the writes after it, and escalates instead of guessing', () => {
    const run = unknown();
    expect(run.wake()).toEqual(['wait.escalated']);
    expect(wakeDelayMs(run.state, run.now)).toBeNull();
    expect(run.view.waitingOn).toMatchObject([{ kind: 'unknown_outcome', escalated: true }]);
    expect(run.effects).toEqual(['unknown', 'approved']);
  });

  it.each([
    ['happened', ['completed', 'submitted']],
    ['did_not_happen', ['failed', 'submitted']],
    ['send_again', ['submitted', 'approved']],
  ])('settled as %s gives %j', (resolution, effects) => {
    const run = unknown();
    run.settle('t1c1', resolution, { id: 1234567890123456789n });
    run.step();
    expect(run.effects).toEqual(effects);
  });

  it('is not hidden by a block on sending again', () => {
    const run = unknown();
    run.settle('t1c1', 'send_again');
    run.setRules([{ id: 'stop', verdict: 'block' }]);
    run.step();
    expect(run.effects[0]).toBe('unknown');
  });

  it('shows a late result as evidence, and stays open', () => {
    const run = unknown();
    run.command((draft) => addLateResult(draft, 't1c1', OK));
    expect(run.view.waitingOn).toMatchObject([{ status: 'pending', evidence: [{ outcome: 'ok', result: 'done' }] }]);
  });
});
