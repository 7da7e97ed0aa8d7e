import { expect, it } from 'vitest';
import { proposes, Run } from '../../test/run.ts';

it('offers all that a search has found, also a tool that was about to make way', () => {
  const names = Array.from({ length: 70 }, (_, n) => `tool${100 + n}`);
  const run = new Run({ tools: names.map((name) => ({ name })), agent: { context: { toolTokens: 0 } } });
  const find = (wanted) => run.model(proposes(['search_tools', JSON.stringify({ query: wanted.join(' ') })]));
  for (let n = 0; n < 60; n += 5) find(names.slice(n, n + 5));
  const wanted = [names[0], ...names.slice(60, 64)];
  find(wanted);
  expect(run.offered).toEqual(expect.arrayContaining(wanted));
  expect(run.offered).not.toContain(names[1]);
});
