import { expect, it, vi } from 'vitest';
import { Backlog } from './backlog.ts';

it('admits exactly the limit of a crowd, with a few counts', async () => {
  let runs = 0;
  const count = vi.fn(async () => runs);
  const backlog = new Backlog(800, count);
  const start = () => new Promise((resolve) => setImmediate(() => resolve(runs++)));
  const answers = await Promise.allSettled(Array.from({ length: 1000 }, () => backlog.admit(start)));
  expect([runs, answers.filter(({ status }) => status === 'rejected').length]).toEqual([800, 200]);
  expect(count).toHaveBeenCalledTimes(9);
});
