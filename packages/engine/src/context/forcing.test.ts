import { describe, expect, it } from 'vitest';
import { OK, proposes, Run, says } from '../../test/run.ts';

const forcing = (entry, more = {}) => {
  const run = new Run({ agent: { forced: [{ tool: 'look', args: { n: 'run.turns' }, ...entry }] }, ...more });
  run.step();
  return run;
};

/** Pays on each turn, and gives the turns before which the forced call was made. */
function forcedIn(run, turns, pauseMs = 0) {
  const forced = [];
  for (let turn = 0; turn < turns; turn++) {
    if (!run.state.turn.attempt) forced.push(run.serve('look').n);
    run.model(proposes(['pay', turn]));
    run.now += pauseMs;
    run.serve('pay');
  }
  return forced;
}

describe('a forced call', () => {
  it.each([
    [{ when: 'start' }, [0]],
    [{ when: 'turn' }, [0, 1, 2, 3, 4, 5, 6]],
    [{ when: 'interval', turns: 3 }, [0, 3, 6]],
    [{ when: 'interval', seconds: 20 }, [0, 2, 4, 6]],
    [{ when: 'mention' }, []],
  ])('%j comes before the turns %j, and is never taken for a lack of progress', (entry, turns) => {
    expect(forcedIn(forcing(entry), 7, 10_000)).toEqual(turns);
  });

  it("reaches the model as a call and its result, after the user's message", () => {
    const run = forcing({ when: 'start' });
    run.serve('look');
    expect(run.request.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool']);
    expect(run.all('tool.proposed')).toMatchObject([{ proposer: 'platform', verdict: { ruling: 'allow' } }]);
  });

  it.each([
    ['Ask @Stock, please', true, true],
    ['Ask @stock', false, false],
    ['Mail me@stock.example or @stockroom', true, false],
  ])('on %j (trusted: %s) is made: %s', (text, trusted, isMade) => {
    const run = forcing({ when: 'mention', mention: 'stock', args: { n: 'size(message)' } });
    run.model(says('Hello'));
    run.say(text, { trusted });
    run.wake();
    expect(run.all('tool.proposed').map(({ args }) => args.n)).toEqual(isMade ? [text.length] : []);
  });

  it('passes the gate, and one whose arguments cannot be made says why', () => {
    expect(forcing({ tool: 'pay', when: 'start' }, { rules: [] }).waits).toEqual(['approval']);
    expect(forcing({ when: 'start', args: { n: 'user.missing' } }).observations[0]).toContain(
      'could not be worked out',
    );
  });
});

describe('a forced call for the start', () => {
  const context = { targetTokens: 2000, compaction: 'bootstrap' };

  it('is not made again after a compaction if it is a write', () => {
    const run = new Run({ agent: { context, forced: [{ tool: 'pay', when: 'start' }] } });
    run.serve('pay');
    for (let n = 0; run.state.context.folds.count === 0; n++) {
      run.model(proposes(['look', n]));
      run.serve('look', { ...OK, text: 'x'.repeat(2000) });
    }
    expect(run.all('calls.forced')).toHaveLength(1);
  });

  it('lets the model have its turn, though its result calls for another compaction', () => {
    const forced = [
      { tool: 'look', when: 'start' },
      { tool: 'put', when: 'turn' },
    ];
    const run = new Run({ models: [{ contextWindow: 8000, maxOutputTokens: 500 }], agent: { context, forced } });
    for (let turn = 0; turn < 6; turn++) {
      for (let calls = 0; !run.state.turn.attempt; calls++) {
        expect(calls).toBeLessThan(3);
        const { tool } = run.state.calls.current.find(({ phase }) => phase !== 'finished') ?? { tool: 'look' };
        run.serve(tool, { ...OK, text: 'x'.repeat(tool === 'put' && turn % 2 ? 10 : 30_000) });
      }
      run.model(proposes(['pay', turn]));
      run.serve('pay');
    }
  });
});

describe('a turn that must call a tool', () => {
  it('is told so, and an answer without the call goes back', () => {
    const run = forcing({ when: 'start', args: undefined, byModel: true });
    expect(run.request.toolChoice).toBe('look');
    run.model(says('No need'));
    expect(run.seen).toContain('you must first call look');
    run.model(proposes(['look']));
    run.serve('look');
    expect(run.request.toolChoice).toBeUndefined();
    run.model(says('Done'));
    run.say('Again', { toolChoice: 'pay' });
    run.wake();
    expect(run.request.toolChoice).toBe('pay');
  });

  it('is followed by a free one, so that a run that must call it on every turn can end', () => {
    const run = forcing({ when: 'turn', args: undefined, byModel: true });
    const choices = ['look', 'pay', 'look'].map((tool, n) => {
      const { toolChoice } = run.request;
      run.model(proposes([tool, n]));
      run.serve(tool);
      return toolChoice;
    });
    expect(choices).toEqual(['look', undefined, 'look']);
    run.model(says('Done'));
    expect(run.view.status).toBe('completed');
  });
});

it("a run narrows its agent's tools and adds directives", () => {
  const run = new Run({ agent: { directives: 'Help.' }, terms: { tools: ['look'], directives: 'In French.' } });
  run.model(proposes(['pay']));
  expect(run.request).toMatchObject({ system: 'Help.\n\nIn French.', tools: [{ name: 'look' }, { name: 'give_up' }] });
  expect(run.observations[0]).toContain('There is no tool "pay"');
});

it('after a wait the model is told how long it was, and which reads have aged', () => {
  const tools = [
    { name: 'look', effect: 'read' },
    { name: 'atlas', effect: 'read', freshSeconds: 1e6 },
    { name: 'pay' },
  ];
  const run = new Run({ tools, rules: [] });
  run.model(proposes(['look'], ['atlas'], ['pay']));
  for (const tool of ['look', 'atlas']) run.serve(tool, OK);
  run.now += 3 * 3_600_000;
  run.review('t1c3', 'deny');
  run.wake();
  expect(run.request.messages.at(-1).parts[0].text).toBe(
    '[time] It is 2027-01-01T03:00:00.000Z, 3 hours after your last turn. ' +
      'What you read with these may be out of date: look up to 2027-01-01T00:00:00.000Z.',
  );
});
