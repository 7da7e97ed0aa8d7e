import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { WorldStats } from '../world.ts';
import type { Contestant } from './contestant.ts';
import { cpuSince, readCpu } from './cpu.ts';
import { getJson, postJson } from './http.ts';
import { WARM_UP, type Scenario, type Size } from './scenarios.ts';
import { percentile, sum } from './statistics.ts';
import { createTask } from './workload.ts';

export interface Measurement extends Scenario {
  wallSeconds: number;
  cpuSeconds: number;
  turnsPerSecond: number;
  turnP50Ms: number | null;
  turnP99Ms: number | null;
  turnMeanMs: number;
  runP50Ms: number | null;
  cpuMsPerTurn: number;
  cpuMsPerTurnByProcess: Record<string, number>;
  worldCpuMsPerTurn: number;
  storedBytes: number;
  bytesPerTurn: number;
  noisePercent: number;
}

/** Resolves to each run's duration in milliseconds. */
async function drive(contestant: Contestant, { runs, turns, concurrency }: Size): Promise<number[]> {
  const durations: number[] = [];
  let started = 0;
  async function lane(): Promise<void> {
    while (started++ < runs) {
      const begin = performance.now();
      const answer = await contestant.run(createTask(randomUUID(), turns));
      durations.push(performance.now() - begin);
      assert.equal(answer, `done ${turns}`, `a run answered ${JSON.stringify(answer)}, not "done ${turns}"`);
    }
  }
  await Promise.all(Array.from({ length: concurrency }, lane));
  return durations;
}

function verify(stats: WorldStats, { runs, turns }: Size): void {
  const expected = { modelCalls: runs * (turns + 1), toolCalls: runs * turns, toolEffects: runs * turns };
  for (const counter of ['modelCalls', 'toolCalls', 'toolEffects'] as const) {
    const [counted, count] = [stats[counter], expected[counter]];
    assert.equal(counted, count, `the world counted ${counted} ${counter}, expected ${count}`);
  }
}

export async function measure(contestant: Contestant, worldUrl: string, scenario: Scenario): Promise<Measurement> {
  const storedBytes = async (): Promise<number> => (await contestant.storedBytes?.()) ?? 0;
  await postJson(`${worldUrl}/reset`, {});
  const bytesBefore = await storedBytes();
  const cpuBefore = readCpu();
  const begin = performance.now();

  const durations = await drive(contestant, scenario);

  const wallMs = performance.now() - begin;
  const { machine = 0, world = 0, ...cpu } = cpuSince(cpuBefore);
  const stats = await getJson<WorldStats>(`${worldUrl}/stats`);
  verify(stats, scenario);

  const turns = scenario.runs * scenario.turns;
  const cpuMs = sum(Object.values(cpu));
  const bytes = (await storedBytes()) - bytesBefore;
  return {
    ...scenario,
    wallSeconds: wallMs / 1000,
    cpuSeconds: cpuMs / 1000,
    turnsPerSecond: (turns / wallMs) * 1000,
    turnP50Ms: stats.turnP50Ms,
    turnP99Ms: stats.turnP99Ms,
    turnMeanMs: sum(durations) / turns,
    runP50Ms: percentile(durations, 50),
    cpuMsPerTurn: cpuMs / turns,
    cpuMsPerTurnByProcess: Object.fromEntries(Object.entries(cpu).map(([name, ms]) => [name, ms / turns])),
    worldCpuMsPerTurn: world / turns,
    storedBytes: bytes,
    bytesPerTurn: bytes / turns,
    noisePercent: (Math.max(0, machine - world - cpuMs) / (wallMs * availableParallelism())) * 100,
  };
}

export async function warmUp(contestant: Contestant, worldUrl: string): Promise<void> {
  let seconds = 0;
  for (let repeat = 0; repeat < WARM_UP.maxRepeats && seconds < WARM_UP.maxSeconds; repeat++) {
    seconds += (await measure(contestant, worldUrl, WARM_UP)).wallSeconds;
  }
}
