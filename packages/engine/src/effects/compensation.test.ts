import { describe, expect, it } from 'vitest';
import { ACCEPTED, answers, DROPPED, OK, proposes, Run, says } from '../../test/run.ts';

const tools = [
  { name: 'pay', compensate: { tool: 'undo', args: { n: 'result.id' } } },
  { name: 'mail' },
  { name: 'undo' },
];

/** Has paid twice and mailed once, and its third payment has failed. */
function afterWrites(more = {}) {
  const run = new Run({ tools, ...more });
  run.model(proposes(['pay', 1], ['mail'], ['pay', 2], ['pay', 3]));
  run.serve('pay', answers({ id: 11 }));
  run.serve('mail');
  run.serve('pay', answers({ id: 22 }));
  run.serve('pay', { ...OK, outcome: 'error' });
  return run;
}

function completed(more = {}) {
  const run = afterWrites(more);
  run.model(says('Paid'));
  return run;
}

describe('compensation', () => {
  it('undoes what stands in reverse order, once, and the run ends as it had', () => {
    const run = completed();
    run.compensate();
    expect([run.serve('undo'), run.serve('undo')]).toEqual([{ n: 22 }, { n: 11 }]);
    expect(run.effects).toEqual(['compensated', 'completed', 'compensated', 'failed', 'completed', 'completed']);
    expect(run.view).toMatchObject({ status: 'completed', output: 'Paid' });
    expect(() => run.compensate()).toThrow('no completed call');
  });

  it('takes the calls that are named, and the model is told when it next runs', () => {
    const run = completed();
    expect(() => run.compensate(['t1c2'])).toThrow('t1c2 is not');
    run.compensate(['t1c1']);
    expect(run.serve('undo')).toEqual({ n: 11 });
    run.say('And now?');
    run.wake();
    expect(JSON.stringify(run.request.messages)).toContain('has since been undone');
  });

  it('that was only accepted is not told to the model as done', () => {
    const run = completed();
    run.compensate(['t1c1']);
    run.serve('undo', ACCEPTED);
    run.say('And now?');
    run.wake();
    expect(run.effects[0]).toBe('completed');
    expect(JSON.stringify(run.request.messages)).not.toContain('has since been undone');
  });

  it('is refused while the run is under way', () => {
    expect(() => afterWrites().compensate()).toThrow('cancel it first');
  });

  it('passes the gate, and stops at the first that does not complete', () => {
    const run = completed({ rules: [{ id: 'forward', tools: ['pay', 'mail'], verdict: 'allow' }] });
    run.compensate();
    run.wake();
    expect(run.view.waitingOn).toMatchObject([{ kind: 'approval', tool: 'undo', args: { n: 22 } }]);
    run.review(run.view.waitingOn[0].callId, 'deny');
    run.wake();
    expect(run.view).toMatchObject({
      status: 'completed',
      reason: expect.stringContaining('stopped at the call t1c3'),
    });
    expect(run.sent).not.toContain('undo');
  });

  it('is not sent again when its outcome is unknown', () => {
    const run = completed();
    run.compensate();
    run.serve('undo', DROPPED);
    expect(run.waits).toEqual(['unknown_outcome']);
    run.settle(run.view.waitingOn[0].callId, 'happened');
    expect(run.serve('undo')).toEqual({ n: 11 });
  });

  it('that went to a fallback is not undone in its turn', () => {
    const [pay] = tools;
    const undo = { name: 'undo', retries: 0, fallback: ['credit'] };
    const run = new Run({ tools: [pay, undo, { name: 'credit', compensate: { tool: 'pay' } }] });
    run.model(proposes(['pay', 1]));
    run.serve('pay', answers({ id: 11 }));
    run.model(says('Paid'));
    run.compensate();
    run.serve('undo', { status: 'unsent', text: 'No connection', transient: true });
    run.serve('credit');
    expect(run.effects[0]).toBe('compensated');
    expect(() => run.compensate()).toThrow('no completed call');
  });

  it('serves a cancelled run, and a second cancel stops it', () => {
    const run = afterWrites();
    run.cancel();
    run.crash();
    run.compensate();
    run.serve('undo');
    run.cancel();
    run.serve('undo');
    expect(run.view.status).toBe('cancelled');
    expect(run.effects.filter((state) => state === 'compensated')).toHaveLength(2);
  });

  it("follows a failure by the agent's setting, and not a success", () => {
    const agent = { onFailure: 'compensate' };
    expect(completed({ agent }).view.status).toBe('completed');
    const run = afterWrites({ agent });
    run.model(proposes(['give_up', '{"reason":"The third failed"}']));
    expect(run.view.status).toBe('running');
    run.serve('undo');
    run.serve('undo');
    expect(run.view).toMatchObject({ status: 'failed', cause: { code: 'gave_up' } });
    expect(run.effects.slice(0, 3)).toEqual(['compensated', 'completed', 'compensated']);
  });
});
