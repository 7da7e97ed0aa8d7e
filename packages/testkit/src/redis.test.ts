import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasRedis, optional, startRedis } from './index.ts';

describe.runIf(optional('the throwaway Redis', hasRedis, 'no redis-server or valkey-server on the PATH'))(
  'Redis',
  () => {
    test('answers once started', async () => {
      const server = await startRedis();
      onTestFinished(() => server.stop());
      const client = new Redis(server.url);
      expect(await client.ping()).toBe('PONG');
      client.disconnect();
    });
  },
);
