import { expect, it } from 'vitest';
import { OK, proposes, Run, says } from './run.ts';

const TURNS = 1000;
const RUNS = 15;

/** Milliseconds of each turn: deciding, building the request, and the events' way through JSON. */
function play() {
  const run = new Run({
    models: [{ contextWindow: 32_000 }],
    agent: { limits: { turns: 1e4, toolCalls: 1e4, tokens: 1e9, usd: 1e3 } },
  });
  run.step();
  const counted = (result) => ({
    ...result,
    usage: { input: run.state.turn.attempt.mix.reduce((sum, tokens) => sum + tokens), output: 10 },
  });
  const times = Array.from({ length: TURNS }, (_, turn) => {
    const begin = performance.now();
    if (run.state.turn.attempt.summary) run.model(counted(says('So far, pages.')));
    run.model(counted(proposes(['look', turn])));
    run.serve('look', { ...OK, text: `${turn} `.padEnd(5000, 'lorem ipsum ') });
    return run.request && performance.now() - begin;
  });
  expect(run.view.usage.turns).toBe(TURNS);
  return times;
}

it("the engine's time for a turn of a long run", { timeout: 300_000 }, () => {
  const runs = Array.from({ length: RUNS }, play);
  const msIn = (from, to) =>
    runs
      .map((times) => times.slice(from, to).reduce((sum, ms) => sum + ms) / (to - from))
      .toSorted((one, other) => one - other)[RUNS >> 1];
  const [early, late] = [msIn(50, 150), msIn(900, 1000)];
  console.table({ 'turns 51 to 150, ms': early, 'turns 901 to 1,000, ms': late, ratio: late / early });
});
