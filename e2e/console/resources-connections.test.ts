import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sharedPlatform } from '../support/platform.ts';

const platform = sharedPlatform();

const MODEL = '/v1/models/model/connection-test';
const TOOL = '/v1/tools/pay/connection-test';

/** A tenant whose tool is on a server that records whatever reaches any of its paths. */
async function withTool(answer, fields = {}) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request);
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const http = {
    url: `http://127.0.0.1:${server.address().port}/pay?account=1`,
    headers: { Authorization: { secret: 'KEY' } },
    signed: true,
  };
  const tenant = await platform.setUp({ tools: { pay: { http, ...fields } }, secrets: { KEY: 'the-tool-secret' } });
  return { ...tenant, seen, stop };
}

describe('a connection test', () => {
  it('sends a model one tiny request, keeps the answer back and is audited', async () => {
    const { admin, model } = await platform.setUp({ script: () => ({ text: 'Free work' }) });
    expect(await admin.post(MODEL)).toEqual({ ok: true, message: 'scripted answered', durationMs: expect.any(Number) });
    expect(model.requests.map(({ body }) => body.max_tokens ?? body.max_completion_tokens)).toEqual([16]);
    expect((await admin.list('/v1/audit'))[0]).toMatchObject({ action: 'connection.tested', target: 'Model/model' });
    expect((await admin.send('POST', '/v1/models/modle/connection-test')).body.detail).toContain('Did you mean');
  });

  it('says why a model failed, without its key and without a retry', async () => {
    const { admin, model } = await platform.setUp({
      script: () => ({ status: 503, body: { error: { message: 'No room for the-model-secret' } } }),
      model: { apiKey: { secret: 'KEY' } },
      secrets: { KEY: 'the-model-secret' },
    });
    expect(await admin.post(MODEL)).toMatchObject({ ok: false, message: expect.stringContaining('for [redacted]') });
    expect(model.requests).toHaveLength(1);
  });

  it("asks only the root of a tool's origin, with nothing of the tool's", async () => {
    const { admin, seen, stop } = await withTool((response) => response.writeHead(405).end());
    expect(await admin.post(TOOL)).toMatchObject({ ok: true, message: expect.stringContaining('HTTP 405') });
    expect(seen.map(({ method, url }) => `${method} ${url}`)).toEqual(['OPTIONS /']);
    expect(Object.keys(seen[0].headers).toSorted()).toEqual(['connection', 'host']);
    stop();
    expect(await admin.post(TOOL)).toMatchObject({ ok: false });
  });

  it('gives up on a server that stays silent', async () => {
    const { admin } = await withTool(() => {}, { timeoutSeconds: 0.2 });
    expect(await admin.post(TOOL)).toMatchObject({ ok: false, message: expect.stringContaining('within 200 ms') });
  });

  it('sends nothing under a kill switch', async () => {
    const { admin, model, seen } = await withTool((response) => response.end());
    for (const [scope, name, refused] of [
      ['tenant', undefined, [MODEL, TOOL]],
      ['model', 'model', [MODEL]],
      ['tool', 'pay', [TOOL]],
    ]) {
      const { id } = await admin.post('/v1/kill-switches', { scope, name, reason: 'Incident' });
      for (const path of refused) expect((await admin.send('POST', path)).body.detail).toContain('kill switch');
      await admin.ok('DELETE', `/v1/kill-switches/${id}`);
    }
    expect([model.requests, seen]).toEqual([[], []]);
  });

  it('is admitted ten times a minute, however many race', async () => {
    const { admin, model } = await platform.setUp();
    const answers = await Promise.all(Array.from({ length: 14 }, () => admin.send('POST', MODEL)));
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(4);
    expect(model.requests).toHaveLength(10);
  });
});
