import { describe, expect, it } from 'vitest';
import { sharedPlatform, turns } from './support/platform.ts';

const platform = sharedPlatform();

const error = (status, code, headers = {}) => ({
  status,
  headers,
  body: { error: { message: `Because of ${code}`, type: code, code } },
});
const firstOnly = (reply) => (_, index) => (index === 0 ? reply : { text: 'Whole answer' });

describe('a model that', () => {
  it('is rate limited is asked again after the pause that it names', async () => {
    const { admin } = await platform.setUp({
      script: firstOnly(error(429, 'rate_limit_exceeded', { 'retry-after': '2' })),
    });
    const run = await admin.run();
    expect(run).toMatchObject({ status: 'completed', usage: { turns: 1, inputTokens: 10 } });
    const [, failed, again] = (await admin.events(run)).filter(({ type }) => type.startsWith('model.'));
    expect(Date.parse(again.at) - Date.parse(failed.at)).toBeGreaterThanOrEqual(2000);
  });

  it('has no credit fails the run with that cause, at once', async () => {
    const { admin, model } = await platform.setUp({ script: () => error(429, 'insufficient_quota') });
    expect(await admin.run()).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('insufficient_quota'),
    });
    expect(model.requests).toHaveLength(1);
  });

  it('has no credit gives way to its fallback, at the price of that', async () => {
    const backup = platform.model(turns({ text: 'From the backup' }), {
      name: 'backup',
      price: { input: 100, output: 0 },
    });
    const { admin } = await platform.setUp({
      script: () => error(429, 'insufficient_quota'),
      model: { fallback: ['backup'] },
      also: [backup.resource],
    });
    expect(await admin.run()).toMatchObject({ output: 'From the backup', usage: { usd: 0.001 } });
  });

  it.each(['cut', 'end'])('breaks off in mid-stream (%s) leaves no half answer', async (breaks) => {
    const { admin, model } = await platform.setUp({ script: firstOnly({ text: 'Half an', breaks }) });
    const run = await admin.run();
    expect(run.output).toBe('Whole answer');
    expect(JSON.stringify(await admin.events(run)) + model.requests[1].raw).not.toContain('Half an');
    expect(await admin.eventsOf(run, 'model.failed')).toMatchObject([{ estimated: true }]);
  });
});

it('a model or tool on an address that the operator has not allowed is never contacted', async () => {
  const { admin, sent } = await platform.setUp({
    script: turns({ calls: [{ name: 'look', args: {} }] }),
    tools: { look: { effect: 'read' } },
  });
  const elsewhere = (url) => url.replace('127.0.0.1', '127.0.0.2');
  const [tool, model] = [await admin.get('/v1/tools/look'), await admin.get('/v1/models/model')];
  await admin.apply({ ...tool, http: { url: elsewhere(tool.http.url) } });
  expect(await admin.eventsOf(await admin.run(), 'tool.finished')).toMatchObject([
    { result: expect.stringContaining('KEELSON_EGRESS_ALLOW') },
  ]);
  await admin.apply({ ...model, baseUrl: elsewhere(model.baseUrl) });
  expect(await admin.run()).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('KEELSON_EGRESS_ALLOW'),
  });
  expect(sent.look).toEqual([]);
});
