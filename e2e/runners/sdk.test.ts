import { once } from 'node:events';
import { defineTool, Keelson, ToolError } from '@keelson/sdk';
import { eventually, gate } from '@keelson/testkit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { calls, resultsIn, sharedPlatform, statesOf } from '../support/platform.ts';
import { ended, tenantCalling, waitOf } from './support.ts';

const platform = sharedPlatform();

async function setUp(spec, { proposed = [['work']], script = undefined, fetch = undefined, ...options } = {}) {
  const given = await tenantCalling(platform, proposed, script && { script });
  const keelson = new Keelson({ url: given.admin.url, apiKey: given.admin.key, fetch });
  const events = [];
  const tools = [defineTool({ name: 'work', ...spec })];
  const onEvent = (event) => events.push(event.type);
  const runner = await keelson.runners.serve({ name: 'box', tools, accept: true, onEvent, ...options });
  onTestFinished(() => runner.stop({ now: true }).catch(() => {}));
  await given.use('work');
  return { ...given, keelson, runner, events };
}

const times = (count) => Array.from({ length: count }, (_, n) => ['work', { n }]);

describe('a function', () => {
  it('gets arguments as its schema makes them, and one held request sees the run to its end', async () => {
    const input = z.object({ day: z.iso.date().transform((day) => new Date(day)), size: z.int().default(2) });
    const { admin, model } = await setUp(
      {
        effect: 'read',
        input: input.refine(({ size }) => size % 2 === 0, { path: ['size'], error: 'Must be even' }),
        output: z.object({ year: z.int(), size: z.int(), user: z.string() }),
        run: ({ day, size }, { userId }) => ({ year: day.getUTCFullYear(), size, user: userId, internal: true }),
      },
      {
        proposed: [
          ['work', { day: '2027-01-04' }],
          ['work', { day: '2027-01-04', size: 3 }],
          ['work', { day: 4 }],
        ],
      },
    );
    expect(await admin.run({ onBehalfOf: { id: 'ann' } })).toMatchObject({ status: 'completed' });
    expect(resultsIn(model)).toEqual([
      '{"year":2027,"size":2,"user":"ann"}',
      expect.stringContaining('size: Must be even'),
      expect.stringContaining('did not run because of its arguments'),
    ]);
  });

  it('may have any Standard Schema, beside its JSON Schema', async () => {
    const input = { '~standard': { version: 1, vendor: 'plain', validate: async ({ n }) => ({ value: n + 1 }) } };
    expect(() => defineTool({ name: 'work', input, run: String })).toThrow('jsonSchema.input');
    const { admin, model } = await setUp(
      { input, jsonSchema: { input: { type: 'object' } }, run: (n) => n },
      { proposed: times(1) },
    );
    await admin.run();
    expect(resultsIn(model)).toEqual(['1']);
  });

  it('fails by a ToolError, while any other error leaves a write unknown', async () => {
    const run = ({ n }) => Promise.reject(n === 0 ? new ToolError('The order is closed') : new Error('Socket hang up'));
    const { admin } = await setUp({ run }, { proposed: times(2) });
    const { effects, waitingOn } = await admin.run();
    expect(effects[0].state).toBe('failed');
    expect(waitingOn).toMatchObject([{ kind: 'unknown_outcome', reason: expect.stringContaining('Socket hang up') }]);
  });

  it('is tried again with the same key if it is idempotent', async () => {
    const keys = [];
    const run = (_, { idempotencyKey, attempt }) => {
      keys.push(idempotencyKey);
      if (attempt === 1) throw new Error('Busy');
    };
    const { admin } = await setUp({ effect: 'idempotent', run });
    expect(statesOf(await admin.run())).toEqual(['completed']);
    expect(keys).toEqual([keys[0], keys[0]]);
  });

  it.for([
    ['heeds', (_, { signal }) => once(signal, 'abort').then(() => signal.throwIfAborted())],
    ['ignores', () => new Promise(() => {})],
  ])('that %s its timeout leaves a write unknown', async ([, run]) => {
    const { admin } = await setUp({ timeoutSeconds: 1, run });
    expect((await admin.run()).waitingOn).toMatchObject([
      { kind: 'unknown_outcome', reason: expect.stringContaining('stopped it') },
    ]);
  });

  it('is aborted by a cancel, and what it then returns is kept as evidence', async () => {
    const started = gate();
    const run = async (_, { signal }) => {
      started.open();
      await once(signal, 'abort');
      return 'Paid all the same';
    };
    const { admin } = await setUp({ run });
    const { id } = await admin.start();
    await started;
    expect(statesOf(await admin.post(`/v1/runs/${id}/cancel`))).toEqual(['unknown']);
    await expect
      .poll(() => admin.eventsOf({ id }, 'tool.late_result'))
      .toMatchObject([{ result: 'Paid all the same' }]);
  });

  it.for([
    ['50 MB', 'é'.repeat(25_000_000), 50_000_000],
    ['text that grows sixfold in JSON', `${'a'.repeat(5000)}${'\u0001'.repeat(4_000_000)}`, 4_005_000],
  ])('that returns %s is cut, and says how much is missing', async ([, text, bytes]) => {
    const { admin } = await setUp({ maxResultBytes: 1000, run: () => text });
    const [finished] = await admin.eventsOf(await admin.run(), 'tool.finished');
    expect(finished).toMatchObject({ outcome: 'ok', omittedBytes: bytes - 1000, files: [{ partial: true }] });
  });
});

describe('files', () => {
  it('go to a function only if its arguments name them, and come back from it', async () => {
    const ids = {};
    const run = async ({ id }, call) => {
      await expect(call.file(ids.other)).rejects.toThrow('no such file');
      return new File([(await (await call.file(id)).text()).toUpperCase()], 'loud.txt', { type: 'text/plain' });
    };
    const { admin, keelson } = await setUp(
      { run },
      { script: ({ turn }) => (turn ? { text: 'Done' } : calls(['work', { id: ids.named }])) },
    );
    for (const name of ['named', 'other'])
      ids[name] = (await keelson.files.upload(new File(['héllo'.repeat(5000)], name))).id;
    const [{ files }] = await admin.eventsOf(await admin.run({ files: Object.values(ids) }), 'tool.finished');
    expect(files).toMatchObject([{ name: 'loud.txt' }]);
    expect(await (await keelson.files.download(files[0].id)).text()).toBe('HÉLLO'.repeat(5000));
  });
});

describe('a runner', () => {
  it('works on as many calls at once as it may, and no more', async () => {
    const [release, seen] = [gate(), { now: 0, most: 0 }];
    const run = async () => {
      seen.most = Math.max(seen.most, ++seen.now);
      await release;
      seen.now--;
    };
    const { admin } = await setUp({ effect: 'read', run }, { proposed: times(12), concurrency: 5 });
    const started = await admin.start();
    await expect
      .poll(() => admin.list('/v1/runners/tools'))
      .toMatchObject([{ runners: ['box'], running: 5, waiting: 7 }]);
    await eventually(() => seen.now === 5);
    release.open();
    expect(await ended(admin, started)).toMatchObject({ status: 'completed', usage: { toolCalls: 12 } });
    expect(seen.most).toBe(5);
  });

  it('runs a write once although the answers to its claim and to its result are lost', async () => {
    const lost = new Set();
    const lossy = async (request) => {
      const response = await fetch(request);
      const kind = request.url.endsWith('/result')
        ? 'result'
        : (await response.clone().text()).includes('"args"') && 'claim';
      if (!kind || lost.has(kind)) return response;
      lost.add(kind);
      throw new Error('Connection reset');
    };
    let runs = 0;
    const { admin, events } = await setUp({ run: () => ++runs }, { fetch: lossy });
    expect(statesOf(await admin.run())).toEqual(['completed']);
    await expect.poll(() => events).toEqual(['registered', 'disconnected', 'reconnected', 'answered']);
    expect({ runs, lost: [...lost] }).toEqual({ runs: 1, lost: ['claim', 'result'] });
  });

  it('keeps a result through the death of the server that gave it the call', async () => {
    const [started, release] = [gate(), gate()];
    const doomed = await platform.stack.start('api');
    let front = doomed;
    const balanced = (request) => fetch(new Request(request.url.replace(platform.servers[0].url, front.url), request));
    const { admin, events } = await setUp({ run: () => (started.open(), release) }, { fetch: balanced });
    const run = await admin.start();
    await started;
    await doomed.kill();
    release.open();
    await expect.poll(() => events).toContain('disconnected');
    [front] = platform.servers;
    expect(statesOf(await ended(admin, run))).toEqual(['completed']);
    expect(statesOf(await admin.run())).toEqual(['completed']);
  });

  it('does not begin a call whose time passed on the way to it', async () => {
    const thaw = gate();
    const frozen = async (request) => {
      const response = await fetch(request);
      if (request.url.includes('/poll')) await thaw;
      return response;
    };
    let runs = 0;
    const { admin } = await setUp({ timeoutSeconds: 0.1, run: () => ++runs }, { fetch: frozen });
    const run = await admin.start();
    await waitOf(admin, run, 'unknown_outcome');
    thaw.open();
    await expect.poll(() => admin.list('/v1/waits')).toMatchObject([{ evidence: [{ outcome: 'cancelled' }] }]);
    expect(runs).toBe(0);
  });

  it('registers again when the server has forgotten it', async () => {
    const { admin, events } = await setUp({ run: () => 'Done' });
    await admin.ok('DELETE', `/v1/runners/${(await admin.list('/v1/runners'))[0].id}`);
    await expect.poll(() => events).toEqual(['registered', 'registered']);
    expect(statesOf(await admin.run())).toEqual(['completed']);
  });

  it('finishes what it has when it is stopped, and takes nothing more', async () => {
    const [started, release] = [gate(), gate()];
    const { admin, runner } = await setUp({ run: () => (started.open(), release) }, { proposed: times(2) });
    const run = await admin.start();
    await started;
    const stopped = runner.stop();
    await expect.poll(() => admin.list('/v1/runners')).toEqual([]);
    release.open();
    await stopped;
    expect(await waitOf(admin, run, 'runner')).toMatchObject({ args: { n: 1 }, claim: null });
  });

  it('ends with the cause when its key is revoked', async () => {
    const { admin } = await platform.setUp();
    const { id, key } = await admin.post('/v1/keys', { name: 'box', role: 'developer', tools: ['*'] });
    const runner = await new Keelson({ url: admin.url, apiKey: key }).runners.serve({ name: 'box', tools: [] });
    const ending = expect(runner.done).rejects.toMatchObject({ code: 'unauthenticated' });
    await admin.ok('DELETE', `/v1/keys/${id}`);
    await ending;
  });
});
