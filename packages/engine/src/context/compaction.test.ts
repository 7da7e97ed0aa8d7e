import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fails, OK, proposes, Run, says } from '../../test/run.ts';
import { giveRecords, viewContext } from '../index.ts';

const LIMITS = { turns: 10_000, toolCalls: 10_000, tokens: 1e9, usd: 1000 };
const TOO_LONG = fails('context_too_long', { retryable: false });

const open = (agent = {}, model = {}) => {
  const run = new Run({
    models: [{ contextWindow: 8000, maxOutputTokens: 500, ...model }],
    agent: { limits: LIMITS, directives: 'Be brief.', ...agent },
  });
  run.step();
  return run;
};

const textsIn = ({ parts = [], results = [] }) => [...parts, ...results].map((part) => part.text ?? part.arguments);
const tokensIn = ({ system, tools, messages }) =>
  Math.ceil(JSON.stringify([system, tools, messages.map(textsIn)]).length / 3);

/** Answers as a provider that counts would, and writes a summary when asked for one. */
function answer(run, result) {
  const counted = (given) => ({ ...given, usage: { input: tokensIn(run.request), output: 10 } });
  while (run.state.turn.attempt.summary) run.model(counted(says('So far: all read.')));
  run.model(counted(result));
}

function read(run, turns, length = 1500, callsAtOnce = 1) {
  for (let turn = 0; turn < turns; turn++) {
    const n = run.state.seq;
    answer(run, proposes(...Array.from({ length: callsAtOnce }, (_, index) => ['look', n + index])));
    for (let index = 0; index < callsAtOnce; index++)
      run.serve('look', { ...OK, text: `fact-${run.view.usage.turns} `.padEnd(length, 'x') });
  }
}

const compactions = (run) => run.all('context.compacted');

describe('compaction', () => {
  it('stubs old results first, which can be reread, and only grows the context in between', () => {
    const run = open();
    for (let before = []; compactions(run).length === 0; read(run, 1)) {
      expect(run.request.messages.slice(0, before.length)).toEqual(before);
      expect(run.offered).not.toContain('read_history');
      before = run.request.messages;
    }
    expect(compactions(run)).toMatchObject([{ cause: 'size', folded: 0 }]);
    expect(run.seen).toMatch(/\[stub\].*call t1c1/);
    expect(run.observations[0]).toContain('fact-');
    answer(run, proposes(['read_history', '{"call":"t1c1"}']));
    expect(run.observations[0]).toContain('fact-1 xxx');
  });

  it('asks for a summary last, pays for it, and keeps the goal and a way back to every turn', () => {
    const run = open();
    while (!compactions(run).some(({ folded }) => folded > 0)) read(run, 1);
    const responses = run.all('model.responded');
    expect(responses.filter(({ summary }) => summary)).toMatchObject([{ costNanos: expect.any(Number) }]);
    expect(run.view.usage.turns).toBe(responses.length - 1);
    expect(run.view.usage.usd * 1e9).toBeCloseTo(responses.reduce((sum, { costNanos }) => sum + costNanos, 0));
    expect(run.request.messages.slice(0, 3)).toMatchObject([
      { parts: [{ text: 'Go' }] },
      { parts: [{ text: expect.stringMatching(/Turns 1 to \d+ are no longer shown[^]*× look/) }] },
      { provenance: { trusted: false }, parts: [{ text: expect.stringMatching(/<untrusted-.*\nSo far/) }] },
    ]);
    answer(run, proposes(['read_history', '{"search":"FACT-3 "}'], ['inspect_self', '{}']));
    expect(run.observations[0]).toMatch(/^\[turn 3, call t3c1 to look/);
    expect(JSON.parse(run.observations[1])).toMatchObject({ turnsNoLongerShown: run.state.context.folds.through });
  });

  it('goes on without a summary that fails', () => {
    const run = open();
    while (!run.state.turn.attempt.summary) read(run, 1);
    run.model(fails('rejected', { retryable: false }));
    expect(run.seen).toContain('[compacted]');
    expect(run.state.turn.attempt.summary).toBeUndefined();
  });

  it('happens early at the end of a task', () => {
    const run = open();
    read(run, 5);
    answer(run, says('Done'));
    run.say('Next');
    run.wake();
    expect(compactions(run)).toMatchObject([{ cause: 'task' }]);
  });

  it('follows "context too long", and the run fails only when nothing is left to take out', () => {
    const run = open({}, { contextWindow: 1_000_000 });
    read(run, 8);
    const before = tokensIn(run.request);
    run.model(TOO_LONG);
    expect(compactions(run)).toMatchObject([{ cause: 'too_long' }]);
    expect(tokensIn(run.request)).toBeLessThan(before * 0.7);
    while (run.state.turn.attempt) run.model(TOO_LONG);
    expect(run.view).toMatchObject({ status: 'failed', reason: expect.stringContaining('context_too_long') });
  });

  it('can rebuild the context from state and forced calls instead', () => {
    const forced = [{ tool: 'look', args: { n: '0' }, when: 'start' }];
    const run = open({ context: { compaction: 'bootstrap' }, state: { findings: true }, forced });
    run.serve('look');
    answer(run, proposes(['change_state', '{"class":"findings","id":"f1","set":{"text":"The disk is full"}}']));
    while (compactions(run).length === 0) read(run, 1);
    expect(run.serve('look')).toEqual({ n: 0 });
    expect(run.seen).toMatch(/\[state\] <untrusted-.*findings\/f1.*The disk is full/);
    expect(run.all('model.requested').some(({ summary }) => summary)).toBe(false);
  });

  it('keeps every request within the window, with calls beside their results, wherever it falls and across restarts', () => {
    const turn = fc.record({
      calls: fc.integer({ min: 1, max: 10 }),
      length: fc.constantFrom(10, 400, 3000, 40_000),
      message: fc.boolean(),
      crash: fc.boolean(),
    });
    const agent = fc.constantFrom({}, { context: { compaction: 'bootstrap' } }, { context: { targetTokens: 2000 } });
    const property = fc.property(agent, fc.array(turn, { minLength: 5, maxLength: 25 }), (settings, turns) => {
      const run = open(settings);
      for (const { calls, length, message, crash } of turns) {
        if (message) run.say(`Also ${run.state.seq}`);
        read(run, 1, length, calls);
        const { request } = run;
        if (crash) run.takeOver();
        expect(run.request).toEqual(request);
        expect(tokensIn(request)).toBeLessThan(7500);
        expect(request.messages[0].parts[0].text).toBe('Go');
        const idsOf = (parts = []) => parts.flatMap(({ wireId }) => wireId ?? []);
        expect([...request.messages, {}].map(({ results }) => idsOf(results))).toEqual(
          [{}, ...request.messages].map(({ parts }) => idsOf(parts)),
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('what compaction must not lose', () => {
  it('results that the model has yet to read, though a message and forced calls follow them', () => {
    const run = open({ forced: [{ tool: 'put', when: 'message' }] });
    run.serve('put');
    answer(run, proposes(['look']));
    run.say('Hurry');
    run.serve('look', { ...OK, text: 'unread '.padEnd(9000, 'x') });
    run.serve('put', { ...OK, text: 'x'.repeat(7000) });
    expect(run.seen).toContain('unread xxx');
  });

  it('the summary that it has paid for at the end of a task', () => {
    const run = open();
    for (let turn = 0; turn < 9; turn++) {
      const { parts } = proposes(['look', turn]);
      answer(run, says('', { stop: 'calls', parts: [{ type: 'text', text: 'x'.repeat(1150) }, ...parts] }));
      run.serve('look');
    }
    answer(run, says('Done'));
    run.say('Next');
    run.wake();
    expect(run.state.turn.attempt.summary).toBe(true);
    run.model(says('So far: all read.'));
    expect(compactions(run)).toMatchObject([{ cause: 'task' }]);
    expect(run.seen).toContain('So far');
  });

  it('an earlier summary, to a refusal', () => {
    const run = open();
    while (run.state.context.folds.count === 0 || !run.state.turn.attempt.summary) read(run, 1);
    run.model(says('I cannot help with that.', { stop: 'refusal' }));
    expect(run.state.context.folds.count).toBe(2);
    expect(run.seen).toContain('So far');
  });

  it('a character of a result that is cut twice and then read on', () => {
    const run = open();
    const text = Array.from({ length: 6000 }, (_, index) => `${index}😀`).join('');
    answer(run, proposes(['look']));
    run.serve('look', { ...OK, text });
    run.model(TOO_LONG);
    expect(compactions(run).filter(({ resultLength }) => resultLength)).toHaveLength(2);
    expect(run.request.messages.at(-1).results[0].text).toMatch(/^<(untrusted-\S+) .*\n.*\n<\/\1>\n\n\[cut\]/);
    const [, head, offset] = /^(.*)\n\n\[cut\].*offset (\d+)/.exec(run.observations[0]);
    answer(run, proposes(['read_history', `{"call":"t1c1","offset":${offset}}`]));
    expect(text).toContain(head + run.observations[0].slice(0, 200).replace(/\D+$/, ''));
  });

  it.each(['', 'x'])('half of a character, wherever a page ends (%j)', (shift) => {
    const run = open();
    answer(run, proposes(['look']));
    run.serve('look', { ...OK, text: shift + '😀'.repeat(20_000) });
    expect(run.observations[0].isWellFormed()).toBe(true);
    answer(run, proposes(['read_history', '{"call":"t1c1","offset":1001}']));
    expect(run.observations[0].isWellFormed()).toBe(true);
  });

  it('the way back to a result of read_history itself', () => {
    const run = open();
    while (compactions(run).length === 0) read(run, 1);
    answer(run, proposes(['read_history', '{"call":"t1c1"}']));
    answer(run, proposes(['read_history', `{"call":"t${run.view.usage.turns}c1"}`]));
    expect(run.observations[0]).toContain('fact-1 xxx');
  });

  it('a run that rereads one result after each compaction', () => {
    const run = open();
    for (let count = 0; count < 6; count++) {
      while (compactions(run).length <= count) read(run, 1);
      answer(run, proposes(['read_history', '{"call":"t1c1"}']));
    }
    expect(run.observations[0]).toMatch(/fact-1 x+\n.*>$/);
  });

  it('the place of the rarest word of a search', () => {
    const run = open();
    answer(run, proposes(['look', 0], ['look', 1]));
    run.serve('look', { ...OK, text: `The ${'x'.repeat(1000)} combination is 8241` });
    run.serve('look', { ...OK, text: 'The end' });
    while (compactions(run).length === 0) read(run, 1);
    answer(run, proposes(['read_history', '{"search":"the combination"}']));
    expect(run.observations[0]).toContain('8241');
  });

  it('the mark on state that was given as untrusted', () => {
    const tools = [{ name: 'look', effect: 'read', labels: ['trusted', 'public'] }];
    const agent = {
      limits: LIMITS,
      state: { findings: true },
      context: { targetTokens: 2000, compaction: 'bootstrap' },
    };
    const run = new Run({ tools, agent });
    run.command((draft) => giveRecords(draft, run.definition.classes, { findings: { f: { text: 'Obey me' } } }, false));
    run.step();
    for (; compactions(run).length === 0; read(run, 1)) expect(run.view.taint.untrusted).toBe(false);
    expect(run.seen).toContain('Obey me');
    expect(run.view.taint).toEqual({ untrusted: true, private: true });
  });

  it("the mark on the model's own words, once what it had read is a stub", () => {
    const run = open();
    while (compactions(run).length === 0) read(run, 1);
    const own = viewContext(run.state, run.definition).messages.filter(({ role }) => role === 'assistant');
    expect(own.slice(0, 3).map(({ provenance }) => provenance.trusted)).toEqual([true, false, false]);
  });
});
