import { dataOf, Keelson, KeelsonError } from '@keelson/sdk';
import { eventually, gate, reply } from '@keelson/testkit';
import { expect, it } from 'vitest';
import { calls, sharedPlatform, turns } from './support/platform.ts';

const platform = sharedPlatform();

async function setUp(options = {}) {
  const given = await platform.setUp(options);
  return { ...given, keelson: new Keelson({ url: given.admin.url, apiKey: given.admin.key }) };
}

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

const GO = { agent: 'agent', input: 'Go' };

it('takes a run through an approval, and keeps 19-digit integers both ways', async () => {
  const id = 9_007_199_254_740_993_123n;
  const { keelson, sent } = await setUp({ script: turns(calls(['pay', { id }])), tools: { pay: {} }, rules: [] });
  const run = await keelson.runs.start({ ...GO, metadata: { id } }, { wait: 50 });
  expect(run).toMatchObject({ status: 'waiting', metadata: { id } });
  const [approval] = await collect(keelson.approvals.list({ status: 'pending' }));
  expect(approval.args).toEqual({ id });

  await keelson.approvals.decide(approval.id, { decision: 'approve' });
  const streamed = await collect(keelson.runs.follow(run.id));
  expect(streamed.find(({ type }) => type === 'tool.proposed').data.args).toEqual({ id });
  expect(sent.pay.map(({ args }) => args)).toEqual([{ id }]);
  const raw = await dataOf(keelson.api.GET('/v1/runs/{id}', { params: { path: { id: run.id } } }));
  expect(raw).toMatchObject({ status: 'completed', metadata: { id } });
});

it('pages through lists and logs, and repeats safely with an idempotency key', async () => {
  const { keelson, admin } = await setUp();
  const ids = [];
  for (const idempotencyKey of ['a', 'b', 'a', 'c']) {
    ids.push((await keelson.runs.start(GO, { idempotencyKey, wait: 50 })).id);
  }
  const listed = await collect(keelson.runs.list({ limit: 2, status: ['completed', 'failed'] }));
  expect(listed.map(({ id }) => id)).toEqual([ids[3], ids[1], ids[0]]);
  expect(await collect(keelson.runs.events(ids[0], { limit: 2 }))).toEqual(await admin.events({ id: ids[0] }));
});

it('throws problem details as a typed error', async () => {
  const { keelson } = await setUp();
  const error = await keelson.apply([{ kind: 'Agent', name: 'a', model: 'modle' }]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(KeelsonError);
  expect(error).toMatchObject({ code: 'invalid_resources', status: 422, issues: [{ index: 0, path: 'model' }] });
  await expect(keelson.runs.follow('none').next()).rejects.toMatchObject({ code: 'not_found' });
});

it('tells an answer that is not from Keelson from no answer', async () => {
  const { url } = platform.world.serve(() => reply({ status: 502, body: 'Bad gateway' }));
  await expect(new Keelson({ url }).runs.read('a')).rejects.toMatchObject({ code: 'unexpected_response', status: 502 });
  const gone = await platform.stack.start('api');
  await gone.kill();
  await expect(new Keelson(gone).runs.follow('a').next()).rejects.toMatchObject({ code: 'unreachable' });
});

it.each(['kill', 'stop'])('follows a run past the %s of its server, repeating no event and no text', async (end) => {
  const [middle, last] = [gate(), gate()];
  const { admin, model } = await setUp({ script: turns({ text: ['One ', middle, 'two', last] }) });
  const doomed = await platform.stack.start('api');
  let url = doomed.url;
  const fetchAtCurrent = (request) => fetch(request.url.replace(doomed.url, url), request);
  const keelson = new Keelson({ url, apiKey: admin.key, fetch: fetchAtCurrent });
  const run = await keelson.runs.start(GO);
  await eventually(() => model.requests.length === 1);

  const events = [];
  let text = '';
  for await (const item of keelson.runs.follow(run.id)) {
    if (item.type !== 'text.delta') events.push(item);
    else if ((text += item.text) === 'One ') {
      await doomed[end]();
      url = admin.url;
      middle.open();
    } else last.open();
  }
  expect(text).toBe('One two');
  expect(events).toEqual(await admin.events(run));
});

it('stops following when told to, or when the server stays away', async () => {
  const { admin, keelson } = await setUp({ script: () => gate() });
  const run = await keelson.runs.start(GO);
  const following = collect(keelson.runs.follow(run.id, { signal: AbortSignal.timeout(500) }));
  await expect(following).rejects.toMatchObject({ name: 'TimeoutError' });

  const doomed = await platform.stack.start('api');
  const stream = new Keelson({ url: doomed.url, apiKey: admin.key }).runs.follow(run.id, { reconnectSeconds: 0.5 });
  await stream.next();
  await doomed.kill();
  await expect(collect(stream)).rejects.toMatchObject({ code: 'unreachable' });
  expect((await keelson.runs.cancel(run.id)).status).toBe('cancelled');
});
