import { describe, expect, it } from 'vitest';
import { ALICE, BOB, OK, proposes, Run } from '../../test/run.ts';
import { answerRunnerCall, claimRunnerCall, liftWait } from '../index.ts';

function deferred(delivery, fields = {}) {
  const run = new Run({ tools: [{ name: 'pay', retries: 0, price: { usd: 1 }, ...fields }] });
  run.model(proposes(['pay']));
  run.serve('pay', { status: 'deferred', text: 'Not now', ...delivery });
  return run;
}

describe('a call that is put off', () => {
  it('uses up no retry, and the model never hears of it', () => {
    const run = deferred({ retryAfterMs: 1000 });
    expect(run.view.reason).toBe('Not now');
    run.serve('pay', { status: 'deferred', text: 'Not now' });
    run.serve('pay');
    expect(run.observations).toEqual(['done']);
  });

  it('comes before the gate again when its wait is lifted', () => {
    const run = deferred({ wait: { kind: 'authorization', subject: 'crm' } });
    run.setRules([{ id: 'frozen', verdict: 'block' }]);
    run.command((draft) => liftWait(draft, run.waitOf('t1c1')));
    run.wake();
    expect(run.effects).toEqual(['denied']);
  });

  it('fails at the deadline of its wait, and costs nothing', () => {
    const run = deferred({ wait: { kind: 'runner', forMs: 1000 } });
    run.wake();
    expect(run.effects).toEqual(['failed']);
    expect(run.view.usage.usd).toBeLessThan(1);
  });
});

describe('a call for a runner', () => {
  function offered() {
    const run = deferred({ wait: { kind: 'runner' } }, { http: undefined, runner: {} });
    const waitId = run.waitOf('t1c1');
    const claim = (by) => run.command((draft) => claimRunnerCall(draft, waitId, by, run.world));
    const answer = (by) => run.command((draft) => answerRunnerCall(draft, waitId, OK, by, run.world));
    return { run, claim, answer };
  }

  it('goes to one runner', () => {
    const { run, claim, answer } = offered();
    claim(ALICE);
    expect(() => claim(BOB)).toThrow('has taken this call');
    expect(() => answer(BOB)).toThrow('has taken this call');
    answer(ALICE);
    expect(run.effects).toEqual(['completed']);
  });

  it('is not handed out under a switch that was set while it waited', () => {
    const { run, claim } = offered();
    run.switches = [{ id: 's', scope: 'tenant', reason: 'Incident' }];
    expect(claim(ALICE)).not.toContain('tool.claimed');
    run.wake();
    expect(run.waits).toEqual(['kill_switch']);
  });

  it('is unknown if its runner falls silent, and a late answer is evidence', () => {
    const { run, claim, answer } = offered();
    claim(ALICE);
    run.wake();
    answer(ALICE);
    expect(run.view.waitingOn).toMatchObject([{ kind: 'unknown_outcome', evidence: [{ result: 'done' }] }]);
  });
});
