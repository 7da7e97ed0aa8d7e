import { afterAll, expect, test } from 'vitest';
import { startStack } from './index.ts';

const stack = await startStack();
afterAll(() => stack.stop());

test('shows the output of a server that does not start', async () => {
  await expect(stack.start('api', { DATABASE_URL: undefined })).rejects.toThrow(/did not become ready.*DATABASE_URL/s);
});

test('runs the built product, and leaves no process behind', async () => {
  const [api, worker] = await Promise.all([stack.start('api'), stack.start('worker')]);
  expect(await stack.query('SELECT id FROM runs')).toEqual([]);
  expect(await stack.cli(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('serve') });
  await worker.kill('SIGSTOP');
  await stack.stop();
  expect([api.running, worker.running]).toEqual([false, false]);
});
