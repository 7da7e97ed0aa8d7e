import { describe, expect, it } from 'vitest';
import { answers, proposes, Run } from '../../test/run.ts';

const items = { each: 'args.ids', completed: 'result.done', failed: 'result.failed', retry: 'result.retry' };

function batchOf(ids, fields = {}) {
  const run = new Run({ tools: [{ name: 'put', items, ...fields }] });
  run.model(proposes(['put', JSON.stringify({ ids })]));
  return run;
}

describe('a batch', () => {
  it('has an outcome for each item, and only those worth it are sent again', () => {
    const run = batchOf(['a', 'b', 'c', 'd']);
    run.serve('put', answers({ done: ['a', 'd'], failed: ['b', 'c'], retry: ['c'] }));
    expect(run.view.effects[0].items).toMatchObject({ completed: 2, failed: 1, unsettled: 1 });
    expect(run.serve('put', answers({ done: ['c'], failed: [] }))).toEqual({ ids: ['c'] });
    expect(run.view.effects).toMatchObject([{ state: 'failed', items: { completed: 3, failed: 1, denied: 0 } }]);
    expect(run.observations[0]).toContain('For 1 of the items, ["b"]:\n[error]');
  });

  it('gives up on an item after the retries of its tool', () => {
    const run = batchOf(['a'], { retries: 2 });
    for (let send = 0; send < 3; send++) run.serve('put', answers({ done: [], failed: ['a'], retry: ['a'] }));
    expect(run.view.effects).toMatchObject([{ state: 'failed', items: { completed: 0, failed: 1 } }]);
  });

  it.each([
    ['leaves out', { done: ['a'], failed: [] }],
    ['lists both ways', { done: ['a', 'b'], failed: ['b'] }],
  ])('puts an item that the report %s to a person', (_, report) => {
    const run = batchOf(['a', 'b']);
    run.serve('put', answers(report));
    expect(run.view.waitingOn).toMatchObject([{ kind: 'unknown_outcome', args: { ids: ['b'] } }]);
    run.settle(run.view.waitingOn[0].callId, 'did_not_happen');
    expect(run.view.effects[0].items).toMatchObject({ completed: 1, failed: 1 });
  });

  it('tells items apart by their key', () => {
    const run = batchOf([{ id: 1 }, { id: 2 }], { items: { ...items, key: 'item.id' } });
    run.serve('put', answers({ done: [2], failed: [1] }));
    expect(run.observations[0]).toContain('[{"id":1}]:\n[error]');
  });
});
