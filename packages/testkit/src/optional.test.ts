import { afterEach, expect, test, vi } from 'vitest';
import { optional } from './index.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('says what is skipped and why', () => {
  vi.stubEnv('KEELSON_TEST_NO_SKIP', undefined);
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  expect([optional('the replay', '/data', 'no data'), optional('the replay', false, 'no data')]).toEqual([true, false]);
  expect(write.mock.calls).toEqual([['Skipped the replay: no data\n']]);
});

test('fails where nothing may be skipped', () => {
  vi.stubEnv('KEELSON_TEST_NO_SKIP', '1');
  expect(() => optional('the replay', false, 'no data')).toThrow('forbids skipping the replay: no data');
});
