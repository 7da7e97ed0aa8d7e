import { resourcesFor } from '../contestants/keelson/resources.ts';
import { createTenant } from '../contestants/keelson/tenant.ts';
import { getJson, postJson } from '../harness/http.ts';
import { runningServers, stopServers } from '../harness/servers.ts';
import { startWorld } from '../harness/start-world.ts';
import { askedAt, rankMs, task, type Findings, type Rig } from './rig.ts';

const EVENTS_PER_TURN = 5;
const TRIES = 7;

/** From sending a message until the run's next request to its model, in a process that has never had that run. */
export async function waking(rig: Rig): Promise<Findings> {
  const resources = resourcesFor(await startWorld(0));
  const others = runningServers().length;
  const { start, headers } = await createTenant(await rig.serve('all'), resources);
  const ids = new Map<number, string[]>([
    [1000, []],
    [10_000, []],
  ]);
  for (const [events, own] of ids) {
    while (own.length < TRIES) own.push((await start(task(events / EVENTS_PER_TURN))).id);
  }
  await stopServers(others);
  const { url } = await rig.serve('all');

  async function wakeMs(id: string): Promise<number> {
    const { seq } = await getJson<{ seq: number }>(`${url}/v1/runs/${id}`, headers);
    const sentAt = Date.now();
    await postJson(`${url}/v1/runs/${id}/messages?wait=60`, { content: 'And now?' }, headers);
    return (await askedAt(`${url}/v1/runs/${id}/events?after=${seq}`, headers)) - sentAt;
  }
  const findings: Findings = [];
  for (const [events, own] of ids) {
    const [cold, warm]: [number[], number[]] = [[], []];
    for (const id of own) for (const durations of [cold, warm]) durations.push(await wakeMs(id));
    findings.push({ events, coldMs: rankMs(cold, 50), againMs: rankMs(warm, 50) });
  }
  return findings;
}
