import { describe, expect, it } from 'vitest';
import { DROPPED, proposes, Run, says } from '../../test/run.ts';
import { failRun } from '../index.ts';

describe('a cancel', () => {
  it('ends each open call as real, unknown or not started', () => {
    const run = new Run();
    run.model(proposes(['look'], ['pay', 1], ['pay', 2]));
    expect(run.cancel()).toEqual(['cancel.requested']);
    run.tool('t1c1');
    run.tool('t1c2', DROPPED);
    expect(run.all('tool.finished').map(({ outcome }) => outcome)).toEqual(['ok', 'unknown', 'cancelled']);
    expect(run.view).toMatchObject({ status: 'cancelled', waitingOn: [] });
  });

  it('of a waiting run needs no worker', () => {
    const run = new Run({ rules: [] });
    run.model(proposes(['pay']));
    expect(run.cancel()).toEqual(['cancel.requested', 'wait.resolved', 'tool.finished', 'run.finished']);
  });

  it('keeps an answer that was already on its way from starting anything', () => {
    const run = new Run();
    run.step();
    run.cancel();
    expect(run.model(proposes(['pay']))).toEqual(['model.responded', 'tool.finished', 'run.finished']);
  });

  it('leaves a completed run as it is', () => {
    const run = new Run();
    run.model(says('Done'));
    expect(run.cancel()).toEqual([]);
  });
});

it('takes a message once, and none after a cancel', () => {
  const run = new Run();
  expect(run.say('Hello', { id: 'm' })).toEqual(['message.received']);
  expect(run.say('Hello', { id: 'm' })).toEqual([]);
  run.cancel();
  expect(() => run.say('Too late')).toThrow('cancelled');
  expect(() => run.resume()).toThrow('Only an exhausted run');
});

it('fails a broken run without hiding the write that was in flight', () => {
  const run = new Run();
  run.model(proposes(['pay', 1], ['pay', 2]));
  run.command((draft) => failRun(draft, { reason: 'Broken', cause: { code: 'internal' } }));
  expect(run.effects).toEqual(['unknown', 'not_started']);
});
