import { describe, expect, it } from 'vitest';
import { fails, proposes, Run, says } from '../../test/run.ts';
import { wakeDelayMs } from '../index.ts';

const asked = (run) => run.all('model.requested').map(({ model }) => model);

describe('a model that fails', () => {
  it('is retried after the pause that it asks for, at no charge', () => {
    const run = new Run();
    run.model(fails('rate_limited', { retryAfterMs: 7000 }));
    expect(wakeDelayMs(run.state, run.now)).toBe(7000);
    expect(run.view).toMatchObject({ status: 'running', usage: { usd: 0 } });
    expect(run.step()).toEqual([]);
    expect(run.wake()).toEqual(['model.requested']);
  });

  it('gives way to its fallback, and fails the run with the cause when that fails too', () => {
    const run = new Run({ models: [{ retries: 1 }, {}] });
    run.model(fails('overloaded'));
    run.model(fails('overloaded'));
    run.model(fails('no_credit', { retryable: false }));
    expect(asked(run)).toEqual(['m0', 'm0', 'm1']);
    expect(run.view).toMatchObject({ status: 'failed', reason: expect.stringContaining('no_credit') });
  });

  it('is charged its hold for an attempt that was lost, which uses up no retry', () => {
    const run = new Run({ models: [{ retries: 0 }] });
    run.step();
    expect(run.crash()).toEqual(['model.failed', 'model.requested']);
    expect(run.all('model.failed')).toMatchObject([
      { costNanos: run.all('model.requested')[0].holdNanos, estimated: true },
    ]);
  });
});

it('a request that is put off uses up no retry, and goes to the fallback only after a day', () => {
  const run = new Run({ models: [{ retries: 0 }, {}] });
  const putOff = fails('deferred', { retryable: false, retryAfterMs: 10 * 3_600_000 });
  run.model(putOff);
  expect(run.view).toMatchObject({ status: 'running', reason: putOff.message, usage: { usd: 0 } });
  run.model(putOff);
  run.model(putOff);
  expect(asked(run)).toEqual(['m0', 'm0', 'm0', 'm1']);
});

it('replays reasoning to the model that made it, and to no other', () => {
  const run = new Run({ models: [{}, {}] });
  const reasoning = { type: 'reasoning', text: 'Hm', replay: { signature: 'abc' } };
  const [call] = proposes(['look']).parts;
  run.model({ ...proposes(), parts: [reasoning, { ...call, replay: { item: 'x' } }] });
  run.tool('t1c1');
  run.crash();
  expect(run.request.messages[1].parts).toEqual([reasoning, { ...call, replay: { item: 'x' } }]);
  run.model(fails('unauthorized', { retryable: false }));
  expect(run.request.messages[1].parts).toEqual([call]);
});

describe('an answer', () => {
  const agent = { output: { type: 'object', properties: { total: { type: 'integer' } }, required: ['total'] } };

  it('is a value where there is an output schema, after feedback if need be', () => {
    const run = new Run({ agent });
    run.model(says('{"total":"many"}'));
    expect(run.request.messages.at(-1).parts[0].text).toContain('total must be integer');
    run.model(says('```json\n{"total":1234567890123456789}\n```'));
    expect(run.view.output).toEqual({ total: 1234567890123456789n });
  });

  it.each([
    [says('Sure!'), 3, 'answer_rejected'],
    [says('{"total":1}', { stop: 'length' }), 3, 'answer_rejected'],
    [{ ...proposes(['pay']), stop: 'refusal' }, 1, 'model_refused'],
  ])('that cannot be used fails the run, case %#', (response, times, code) => {
    const run = new Run({ agent });
    for (let time = 0; time < times; time++) run.model(response);
    expect(run.view).toMatchObject({ status: 'failed', output: null, cause: { code }, effects: [] });
  });

  it('does not end the run while a message is unread', () => {
    const run = new Run();
    run.step();
    run.say('And another thing');
    expect(run.model(says('First'))).toEqual(['model.responded', 'model.requested']);
    expect(run.request.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
  });
});
