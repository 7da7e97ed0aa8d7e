import { describe, expect, it } from 'vitest';
import { answers, DROPPED, OK, proposes, REFUSED, reviewer, ALICE, Run } from '../../test/run.ts';

const BROKEN = { ...OK, outcome: 'error', text: 'HTTP 400' };

const withTool = (fields, more = {}) =>
  new Run({ tools: [{ name: 'pay', ...fields }, { name: 'look', effect: 'read' }, { name: 'spare' }], ...more });

function proposed(fields, more = {}) {
  const run = withTool(fields, more);
  run.model(proposes(['pay', 5]));
  return run;
}

describe('a reconcile probe', () => {
  function lost() {
    const run = proposed({ reconcile: { tool: 'look', happened: 'result.found' } });
    run.serve('pay', DROPPED);
    return run;
  }

  it('settles an unknown outcome without a person', () => {
    const run = lost();
    expect(run.effects).toEqual(['unknown']);
    expect(run.serve('look', answers({ found: true }))).toEqual({ n: 5 });
    expect(run.effects).toEqual(['completed']);
    expect(run.observations[0]).toContain('the call took effect');
  });

  it('is believed that nothing happened only once no send can still arrive', () => {
    const run = lost();
    const [{ sendBy }] = run.all('tool.started');
    run.serve('look', answers({ found: false }));
    expect(run.sent).toEqual(['pay', 'look']);
    run.serve('look', answers({ found: false }));
    expect(run.now).toBeGreaterThanOrEqual(sendBy + 30_000);
    expect(run.sent).toEqual(['pay', 'look', 'look', 'pay']);
  });

  it.each([BROKEN, answers({}), { ...answers({ found: false }), omittedBytes: 9 }])(
    'leaves it to a person after %j',
    (delivery) => {
      const run = lost();
      run.serve('look', delivery);
      run.serve('look', delivery);
      expect(run.waits).toEqual(['unknown_outcome']);
    },
  );
});

describe('a read-back', () => {
  const readBack = { tool: 'look', assert: 'result.paid == args.n', message: 'The amount differs' };

  it('completes the effect once the world shows it', () => {
    const run = proposed({ readBack });
    run.serve('pay');
    run.serve('look', answers({ paid: 0 }));
    expect(run.effects).toEqual(['accepted']);
    run.serve('look', answers({ paid: 5 }));
    expect(run.effects).toEqual(['completed']);
    expect(run.observations).toEqual(['done']);
  });

  it('asks a person if the world keeps saying otherwise', () => {
    const run = proposed({ readBack });
    run.serve('pay');
    for (let read = 0; read < 4; read++) run.serve('look', answers({ paid: 0 }));
    expect(run.view.waitingOn).toMatchObject([{ reason: expect.stringContaining('The amount differs') }]);
    expect(run.effects).toEqual(['unknown']);
  });
});

describe('the checks on a result', () => {
  const assertions = [{ assert: 'result.ok', message: 'The bank said no' }];
  const output = { type: 'object', required: ['id'] };

  it.each([
    [{ assertions }, { ok: true }, 'completed'],
    [{ assertions }, { ok: false }, 'failed'],
    [{ assertions }, {}, 'unknown'],
    [{ output }, { id: 1 }, 'completed'],
    [{ output }, {}, 'accepted'],
  ])('%j make %j %s', (fields, result, state) => {
    const run = proposed(fields);
    run.serve('pay', answers(result));
    expect(run.effects).toEqual([state]);
  });

  it.each([
    [{ id: 1, card: '4111' }, '{"id":1}'],
    [{ card: '4111' }, expect.not.stringContaining('4111')],
  ])('show the model no more of %j than its shape', (result, observation) => {
    const run = proposed({ shape: '{"id": result.id}' });
    run.serve('pay', answers(result));
    expect(run.observations).toEqual([observation]);
    expect(run.all('tool.finished')[0].result).toContain('4111');
  });
});

describe('a precondition', () => {
  it('on the arguments sends the call back', () => {
    const run = proposed({ preconditions: [{ assert: 'args.n < 5', message: 'Too much' }] });
    expect(run.sent).toEqual([]);
    expect(run.observations[0]).toContain('does not hold: Too much');
  });

  it.each([
    [answers({ open: true }), ['look', 'pay']],
    [answers({ open: false }), ['look']],
    [BROKEN, ['look']],
  ])('on the world is read after the approval: %j', (delivery, sent) => {
    const run = proposed({ preconditions: [{ tool: 'look', assert: 'result.open' }] }, { rules: [] });
    expect(run.sent).toEqual([]);
    run.review('t1c1', 'approve');
    run.serve('look', delivery);
    expect(run.sent).toEqual(sent);
  });
});

describe('a write to a record that must be unchanged', () => {
  const unchanged = { tool: 'look', version: 'result.version' };

  function afterRead(fields) {
    const run = withTool({ unchanged: { ...unchanged, ...fields } });
    run.model(proposes(['look', 5]));
    run.serve('look', answers({ version: 'v1' }));
    run.model(proposes(['pay', 5]));
    return run;
  }

  it('needs a read of that record first', () => {
    expect(proposed({ unchanged }).observations[0]).toContain('Read the record first, with look and {"n":5}');
  });

  it('goes if the record is as it was read, and comes back if not', () => {
    const [same, changed] = ['v1', 'v2'].map((version) => {
      const run = afterRead();
      run.serve('look', answers({ version }));
      return run;
    });
    expect(same.sent).toEqual(['look', 'look', 'pay']);
    expect(changed.observations[0]).toContain('Read it again');
  });

  it('can leave the comparison to the tool', () => {
    const run = afterRead({ ifMatch: true });
    expect(run.all('tool.started').at(-1).ifMatch).toBe('v1');
    run.serve('pay', { ...BROKEN, stale: true });
    expect(run.observations[0]).toContain('Read it again');
  });
});

describe('a dry run', () => {
  it('shows reviewers what the call would do, anew after an edit, and never reaches the model', () => {
    const run = proposed(
      { dryRun: { tool: 'look' } },
      { rules: [{ id: 'two', tools: ['pay'], verdict: 'approve', quorum: 2 }] },
    );
    expect(run.view.waitingOn[0].preview.outcome).toBe('pending');
    run.serve('look', { ...OK, text: 'Would pay 5' });
    expect(run.view.waitingOn[0].preview).toEqual({ outcome: 'ok', result: 'Would pay 5' });
    run.review('t1c1', 'approve', reviewer(ALICE), { args: { n: 3 } });
    expect(run.view.waitingOn[0].preview.outcome).toBe('pending');
    expect(run.serve('look', { ...OK, text: 'Would pay 3' })).toEqual({ n: 3 });
    run.review('t1c1', 'deny');
    run.wake();
    expect(JSON.stringify(run.request)).not.toContain('Would pay');
  });
});

describe('a fallback', () => {
  const fields = { fallback: ['spare'], retries: 0 };

  it('takes a call that never reached its tool, and is an effect of its own', () => {
    const run = proposed(fields);
    run.serve('pay', REFUSED);
    expect(run.serve('spare')).toEqual({ n: 5 });
    expect(run.view.effects).toMatchObject([
      { tool: 'pay', state: 'failed' },
      { tool: 'spare', state: 'completed' },
    ]);
    expect(run.observations[0]).toContain('spare was called in its place');
  });

  it('passes the gate itself', () => {
    const run = proposed(fields, { rules: [{ id: 'pay', tools: ['pay'], verdict: 'allow' }] });
    run.serve('pay', REFUSED);
    expect(run.view.waitingOn).toMatchObject([{ kind: 'approval', tool: 'spare' }]);
  });

  it.each([DROPPED, BROKEN])('does not take a write after %j', (delivery) => {
    const run = proposed(fields);
    run.serve('pay', delivery);
    expect(run.sent).toEqual(['pay']);
  });
});
