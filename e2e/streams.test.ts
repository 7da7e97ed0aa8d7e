import { eventually, gate } from '@keelson/testkit';
import { expect, it } from 'vitest';
import { calls, sharedPlatform, turns } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['api', 'api', 'worker'] });

async function collect(stream) {
  const frames = [];
  for await (const frame of stream) frames.push(frame);
  return frames;
}

it('dropped at every event and resumed at another process, has no gap and no repeat', async () => {
  const { admin } = await platform.setUp({
    script: turns(calls(['pay', { n: 1 }]), calls(['pay', { n: 2 }])),
    tools: { pay: {} },
  });
  const run = await admin.start();
  const seen = [];
  while (seen.at(-1)?.type !== 'run.finished') {
    const client = admin.at(platform.servers[seen.length % 2]);
    for await (const frame of client.stream(run, seen.length > 0 ? { 'last-event-id': seen.at(-1).id } : {})) {
      if (frame.id === undefined) continue;
      seen.push(frame);
      break;
    }
  }
  expect(seen).toEqual((await admin.events(run)).map((event) => ({ id: String(event.seq), ...event })));
});

it('of a finished run ends, also at a process that has just started', async () => {
  const { admin } = await platform.setUp();
  const run = await admin.run();
  const fresh = admin.at(await platform.stack.start('api'));
  expect((await collect(fresh.stream(run, { 'last-event-id': '2' }))).map(({ seq }) => seq)).toEqual([3, 4, 5, 6]);
  expect(await collect(fresh.stream(run, { 'last-event-id': '6' }))).toEqual([]);
});

it("carries the worker's text between request and response, from its start for one who joins late", async () => {
  const [middle, end] = [gate(), gate()];
  const long = '😀"'.repeat(3000);
  const { admin, model } = await platform.setUp({ script: turns({ text: ['Early ', middle, long, end] }) });
  const run = await admin.start();
  await eventually(() => model.requests.length === 1);

  let text = '';
  const types = [];
  for await (const frame of admin.stream(run)) {
    if (types.at(-1) !== frame.type) types.push(frame.type);
    if (frame.type !== 'text.delta') continue;
    expect(frame.id).toBeUndefined();
    expect(frame.text.isWellFormed()).toBe(true);
    text += frame.text;
    if (text === 'Early ') middle.open();
    if (text === `Early ${long}`) end.open();
  }
  expect(types.slice(3)).toEqual(['model.requested', 'text.delta', 'model.responded', 'run.finished']);
});

it('and a long poll end when their process stops', async () => {
  const { admin } = await platform.setUp({ script: () => gate() });
  const server = await platform.stack.start('api');
  const run = await admin.start();
  const poll = admin.at(server).rested(run);
  const stream = admin.at(server).stream(run);
  await stream.next();
  expect((await server.stop()).code).toBe(0);
  expect((await poll).status).toBeOneOf(['queued', 'running']);
  expect((await collect(stream)).map(({ type }) => type)).not.toContain('run.finished');
});
