import { defineTool, Keelson } from '@keelson/sdk';
import { test } from 'vitest';
import { calls, sharedPlatform } from '../support/platform.ts';

const TURNS = 20;
const SEQUENTIAL_RUNS = 15;
const PARALLEL_RUNS = 50;

const platform = sharedPlatform();

const script = ({ turn }) => (turn < TURNS ? calls(['work', { turn }]) : { text: 'Done' });

async function withRunner() {
  const { admin } = await platform.setUp({ script });
  const tools = [defineTool({ name: 'work', labels: ['internal'], run: () => ({ ok: true }) })];
  const keelson = new Keelson({ url: admin.url, apiKey: admin.key });
  const runner = await keelson.runners.serve({ name: 'box', tools, accept: true, concurrency: PARALLEL_RUNS });
  await admin.apply({ kind: 'Agent', name: 'agent', model: 'model', tools: ['work'] });
  return { admin, stop: () => runner.stop() };
}

async function withHttp() {
  return { ...(await platform.setUp({ script, tools: { work: {} } })), stop() {} };
}

/** From each `tool.started` to its `tool.finished`. */
async function roundTripsOf(admin, run) {
  const events = await admin.events(run);
  const times = (type) => events.filter((event) => event.type === type).map(({ at }) => new Date(at).getTime());
  const starts = times('tool.started');
  return times('tool.finished').map((at, index) => at - starts[index]);
}

test.for([
  ['a runner', withRunner],
  ['HTTP', withHttp],
])('calls through %s', { timeout: 300_000 }, async ([way, setUp]) => {
  const { admin, stop } = await setUp();
  const together = () => Promise.all(Array.from({ length: PARALLEL_RUNS }, () => admin.run()));
  await together();

  const trips = [];
  for (let count = 0; count < SEQUENTIAL_RUNS; count++) trips.push(...(await roundTripsOf(admin, await admin.run())));
  const at = (share) => trips.toSorted((a, b) => a - b)[Math.ceil(share * trips.length) - 1];
  const start = performance.now();
  const done = (await together()).reduce((sum, { usage }) => sum + usage.toolCalls, 0);
  const rate = Math.round((done * 1000) / (performance.now() - start));
  process.stdout.write(`${way}: ${trips.length} calls, median ${at(0.5)} ms, p95 ${at(0.95)} ms; ${rate} calls/s\n`);
  await stop();
});
