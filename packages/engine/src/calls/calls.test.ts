import { describe, expect, it } from 'vitest';
import { DROPPED, OK, proposes, REFUSED, Run, says } from '../../test/run.ts';

const started = (run) => run.all('tool.started').map(({ callId }) => callId);

describe('a turn with calls', () => {
  it('takes two commits when it has one', () => {
    const run = new Run();
    expect(run.model(proposes(['pay']))).toEqual(['model.responded', 'tool.proposed', 'tool.started']);
    expect(run.tool('t1c1')).toEqual(['tool.finished', 'model.requested']);
    expect(run.model(says('Paid'))).toEqual(['model.responded', 'run.finished']);
    expect(run.view).toMatchObject({
      status: 'completed',
      output: 'Paid',
      usage: { turns: 2, toolCalls: 1, usd: 0.00024 },
    });
  });

  it('runs reads side by side, writes in order, and returns results in call order', () => {
    const run = new Run();
    run.model(proposes(['pay', 1], ['look', 2], ['put', 3], ['look', 4]));
    expect(started(run)).toEqual(['t1c1', 't1c2', 't1c4']);
    run.tool('t1c4', { ...OK, text: 'four' });
    expect(run.tool('t1c1', { ...OK, text: 'one' })).toEqual(['tool.finished', 'tool.started']);
    run.tool('t1c3', { ...OK, outcome: 'empty', text: '' });
    run.tool('t1c2', { ...OK, outcome: 'error', text: 'two' });
    expect(run.observations).toEqual(['one', '[error] two', expect.stringContaining('[empty]'), 'four']);
  });

  it('gives each call its own id when the provider repeats one', () => {
    const run = new Run();
    run.model(proposes(['look', 1], ['look', 2]));
    run.tool('t1c1');
    run.tool('t1c2');
    run.model(proposes(['look', 3]));
    const ids = run.all('model.responded').flatMap(({ parts }) => parts.map((part) => part.wireId));
    expect(ids[0]).toBe('id');
    expect(new Set(ids).size).toBe(3);
  });

  it.each([
    ['an unknown tool', proposes(['pai']), 'Did you mean "pay"?'],
    ['arguments of the wrong type', proposes(['pay', '{"n":"5"}']), 'n must be number'],
    ['arguments that stop short', proposes(['pay', '{"n":5']), 'not complete'],
    ['whole arguments at the token limit', { ...proposes(['pay']), stop: 'length' }, 'cut off'],
    [
      'no arguments at an unreported token limit',
      { ...proposes(['pay', '']), usage: { input: 1, output: 4096 } },
      'cut off',
    ],
  ])('sends back %s', (_, response, feedback) => {
    const run = new Run();
    run.model(response);
    expect(started(run)).toEqual([]);
    expect(run.observations[0]).toContain(feedback);
  });

  it('offers portable names and hides bound arguments', () => {
    const names = ['crm.user.delete', 'crm_user_delete', 'x'.repeat(100), '1st'];
    const run = new Run({ tools: names.map((name) => ({ name, bind: { n: '1' } })) });
    run.step();
    const offered = run.request.tools.slice(0, 4);
    for (const { name } of offered) expect(name).toMatch(/^[A-Za-z_][\w-]{0,63}$/);
    expect(offered[0].schema.properties).toEqual({});
    run.model(proposes([offered[0].name, 9]));
    expect(run.all('tool.proposed')).toMatchObject([{ tool: 'crm.user.delete', args: { n: 1 } }]);
  });
});

describe('a send that fails', () => {
  const LIMITED = { ...OK, outcome: 'error', text: 'HTTP 429', transient: true };

  it.each([
    ['look', DROPPED, 'tool.retrying'],
    ['put', DROPPED, 'tool.retrying'],
    ['pay', DROPPED, 'wait.opened'],
    ['pay', REFUSED, 'tool.retrying'],
    ['pay', { ...REFUSED, transient: false }, 'tool.finished'],
    ['put', LIMITED, 'tool.retrying'],
    ['pay', LIMITED, 'tool.finished'],
  ])('of %s with %j gives %s', (tool, delivery, type) => {
    const run = new Run();
    run.model(proposes([tool]));
    expect(run.tool('t1c1', delivery)[0]).toBe(type);
  });

  it.each([
    ['look', [DROPPED, DROPPED, DROPPED, { ...DROPPED, outcome: 'timeout' }], 'timeout', []],
    ['pay', [REFUSED, REFUSED, REFUSED, REFUSED], 'error', ['failed']],
    ['put', [DROPPED, REFUSED, REFUSED, REFUSED], undefined, ['unknown']],
  ])('of %s is tried four times', (tool, deliveries, outcome, effects) => {
    const run = new Run();
    run.model(proposes([tool]));
    for (const delivery of deliveries) if (run.tool('t1c1', delivery)[0] === 'tool.retrying') run.wake();
    expect(started(run)).toHaveLength(4);
    expect(run.all('tool.finished')[0]?.outcome).toBe(outcome);
    expect(run.effects).toEqual(effects);
  });
});

describe('an agent that is stuck', () => {
  function repeat(run, turns, responseOf, deliveryOf = () => OK) {
    for (let turn = 1; turn <= turns; turn++) {
      if (run.model(responseOf(turn)).includes('tool.started')) run.tool(`t${turn}c1`, deliveryOf(turn));
    }
  }

  it('is told on the third equal result and stopped on the fifth', () => {
    const same = (turn) => proposes(['look', turn % 2 ? '{"n":1,"m":2}' : '{"m":2,"n":1}']);
    const [second, third, fifth] = [2, 3, 5].map((turns) => {
      const run = new Run();
      repeat(run, turns, same);
      return run;
    });
    expect(second.observations).toEqual(['done']);
    expect(third.observations[0]).toContain('[no progress]');
    expect(fifth.view).toMatchObject({ status: 'failed', cause: { code: 'no_progress' } });
  });

  it('may poll while the result changes', () => {
    const run = new Run();
    repeat(
      run,
      8,
      () => proposes(['look']),
      (turn) => ({ ...OK, text: `${turn}0%` }),
    );
    expect(run.observations).toEqual(['80%']);
  });

  const rules = [{ id: 'never', verdict: 'block', reason: 'No payments' }];
  const refused = {
    status: 'refused',
    reason: expect.stringContaining('"never"'),
    cause: { code: 'denied', tool: 'pay', rule: 'never' },
  };

  it.each([
    ['repeats a denied call', 5, () => proposes(['pay'])],
    ['varies a denied call', 10, (turn) => proposes(['pay', turn])],
    ['gives up after a denial', 2, (turn) => proposes(turn === 1 ? ['pay'] : ['give_up', '{"reason":"Not allowed"}'])],
  ])('is refused when it %s, and a message wakes it', (_, turns, responseOf) => {
    const run = new Run({ rules });
    repeat(run, turns, responseOf);
    expect(run.view).toMatchObject(refused);
    run.say('Then just explain');
    run.model(says('Explained'));
    expect(run.view.status).toBe('completed');
  });

  it('has failed when it gives up with nothing denied', () => {
    const run = new Run();
    run.model(proposes(['give_up', '{"reason":"No such order"}']));
    expect(run.view).toMatchObject({ status: 'failed', reason: expect.stringContaining('No such order') });
  });
});
