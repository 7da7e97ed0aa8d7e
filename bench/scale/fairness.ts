import { setTimeout as sleep } from 'node:timers/promises';
import { resourcesFor } from '../contestants/keelson/resources.ts';
import { createTenant } from '../contestants/keelson/tenant.ts';
import { startWorld } from '../harness/start-world.ts';
import { askedAt, rankMs, task, times, type Findings, type Rig } from './rig.ts';

const BACKLOG = 10_000;
const TRIES = 40;

/** From a request until its run's first `model.requested`, while another tenant has a backlog. */
export const fairness = (modelLatencyMs: number) =>
  async function measure(rig: Rig): Promise<Findings> {
    const api = await rig.serve('api');
    const crowd = await createTenant(api, resourcesFor(await startWorld(modelLatencyMs)));
    const other = await createTenant(api, resourcesFor(await startWorld(0)));
    await rig.serve('worker');
    await times(200, () => other.start(task(3)));
    const queued = "runs WHERE status = 'queued' AND lease_worker IS NULL";
    while ((await rig.count(queued)) < BACKLOG) await times(1000, () => crowd.start(task(100), 0));
    const durations: number[] = [];
    const wholeRuns: number[] = [];
    while (durations.length < TRIES) {
      await sleep(100);
      const sentAt = Date.now();
      const { id } = await other.start(task(0));
      wholeRuns.push(Date.now() - sentAt);
      durations.push((await askedAt(`${api.url}/v1/runs/${id}/events`, other.headers)) - sentAt);
    }
    const [running, left] = [await rig.count('runs WHERE lease_worker IS NOT NULL'), await rig.count(queued)];
    return [
      {
        modelLatencyMs,
        running,
        queued: left,
        p50Ms: rankMs(durations, 50),
        p95Ms: rankMs(durations, 95),
        maxMs: rankMs(durations, 100),
        wholeRunP50Ms: rankMs(wholeRuns, 50),
        wholeRunP95Ms: rankMs(wholeRuns, 95),
      },
    ];
  };
