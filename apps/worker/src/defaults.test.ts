import { toolResource } from '@keelson/contracts';
import { readSettings } from '@keelson/runtime';
import { expect, it } from 'vitest';
import { SWEEP_MS } from './index.ts';

const defaults = readSettings({
  DATABASE_URL: 'postgres://127.0.0.1/keelson',
  KEELSON_OPERATOR_KEY: 'k'.repeat(32),
  KEELSON_SECRET_KEY: Buffer.alloc(32).toString('base64'),
});

it("a dead worker's runs go on within 15 seconds", () => {
  // It may die just after a heartbeat, and its lease may lapse just after a sweep. The rest is for loading the runs.
  expect(defaults.leaseMs + SWEEP_MS).toBeLessThanOrEqual(12_000);
});

it('a stopping worker waits for longer than a call can take', () => {
  const tool = toolResource.parse({ kind: 'Tool', name: 'pay', http: { url: 'https://example.com/pay' } });
  expect(defaults.shutdownMs).toBeGreaterThan(tool.timeoutSeconds * 1000);
});
