import { describe, expect, it } from 'vitest';
import { ACCEPTED, answers, DROPPED, OK, proposes, Run, says } from '../../test/run.ts';

const ENDS = { done: 'result.state != "running"', failed: 'result.state == "failed"', timeoutSeconds: 3600 };
const POLLED = { poll: { tool: 'status', args: { n: 'answer.job' } }, ...ENDS };
const [RUNNING, DONE, FAILED] = ['running', 'done', 'failed'].map((state) => ({ state }));

function submitted(job, { delivery = ACCEPTED, ...more } = {}) {
  const run = new Run({
    tools: [
      { name: 'pay', job },
      { name: 'status', effect: 'read' },
    ],
    ...more,
  });
  run.model(proposes(['pay']));
  run.tool('t1c1', delivery);
  return run;
}

describe('a call that was only accepted', () => {
  it('stays unconfirmed, and lets the run end, if its tool cannot be followed', () => {
    const run = submitted(undefined);
    expect(run.observations[0]).toContain('has not confirmed');
    run.model(says('Asked for'));
    expect(run.view).toMatchObject({ status: 'completed', effects: [{ state: 'accepted', unconfirmed: true }] });
  });

  it.each([
    [DONE, 'completed', '{"state":"done"}'],
    [FAILED, 'failed', '[error] The job failed. {"state":"failed"}'],
  ])('is polled until it says %j, and the model hears only that', (last, state, observation) => {
    const run = submitted(POLLED);
    expect(run.serve('status', answers(RUNNING))).toEqual({ n: 7 });
    expect(run.view).toMatchObject({
      status: 'waiting',
      waitingOn: [{ kind: 'job' }],
      effects: [{ state: 'accepted' }],
    });
    run.serve('status', answers(last));
    expect(run.effects).toEqual([state]);
    expect(run.observations).toEqual([observation]);
    expect(run.view.usage.toolCalls).toBe(1);
  });

  it('needs no poll if the first answer says that it is done', () => {
    expect(submitted(POLLED, { delivery: answers(DONE) }).effects).toEqual(['completed']);
  });

  it('is followed if a 200 carries no more than the id of a job', () => {
    expect(submitted(POLLED, { delivery: answers({ job: 7 }) }).waits).toEqual(['job']);
  });

  it('is polled on after a crash or a failed poll, and never submitted again', () => {
    const run = submitted(POLLED);
    run.wake();
    run.crash();
    run.serve('status', { ...OK, outcome: 'error', text: 'HTTP 404' });
    run.serve('status', answers(DONE));
    expect(run.effects).toEqual(['completed']);
    expect(run.sent).toEqual(['pay', 'status', 'status', 'status']);
  });

  it('is polled less often as it ages, and is unknown at its deadline', () => {
    const run = submitted(POLLED);
    while (run.wake().includes('tool.started')) run.serve('status', answers(RUNNING));
    expect(run.sent.length).toBeLessThan(80);
    expect(run.waits).toEqual(['unknown_outcome']);
    expect(run.effects).toEqual(['unknown']);
  });

  it('is unknown if policy blocks its poll', () => {
    const rules = [
      { id: 'pay', verdict: 'allow' },
      { id: 'blind', tools: ['status'], verdict: 'block' },
    ];
    expect(submitted(POLLED, { rules }).view.waitingOn).toMatchObject([
      { kind: 'unknown_outcome', reason: expect.stringContaining('"blind"') },
    ]);
  });

  it('is polled although the limit on calls is used up', () => {
    const run = submitted(POLLED, { agent: { limits: { toolCalls: 1 } } });
    run.serve('status', answers(DONE));
    expect(run.effects).toEqual(['completed']);
  });

  it('outlasts an interruption, and is left unconfirmed by a cancel', () => {
    const run = submitted(POLLED);
    run.say('Stop that', { interrupt: true });
    expect(run.waits).toEqual(['job']);
    run.cancel();
    expect(run.view).toMatchObject({ status: 'cancelled', effects: [{ state: 'accepted', unconfirmed: true }] });
  });
});

describe('a callback', () => {
  const CALLED = { callback: true, ...ENDS };

  it('ends the job once it says so, and a repeat changes nothing', () => {
    const run = submitted(CALLED);
    run.callBack('t1c1', RUNNING);
    run.wake();
    expect(run.waits).toEqual(['job']);
    run.callBack('t1c1', DONE);
    run.wake();
    expect(run.effects).toEqual(['completed']);
    expect(run.callBack('t1c1', FAILED)).toEqual([]);
  });

  it.each([ACCEPTED, DROPPED])('may overtake the answer %j', (delivery) => {
    const run = new Run({ tools: [{ name: 'pay', job: CALLED }] });
    run.model(proposes(['pay']));
    run.callBack('t1c1', DONE);
    run.tool('t1c1', delivery);
    expect(run.effects).toEqual(['completed']);
    expect(run.waits).toEqual([]);
  });

  it('makes the poll that is due needless', () => {
    const run = submitted({ ...POLLED, callback: true });
    run.callBack('t1c1', DONE);
    run.wake();
    expect(run.sent).toEqual(['pay']);
    expect(run.observations).toEqual(['{"state":"done"}']);
  });
});
