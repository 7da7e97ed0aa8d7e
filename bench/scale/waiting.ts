import { setTimeout as sleep } from 'node:timers/promises';
import { resourcesFor } from '../contestants/keelson/resources.ts';
import { createTenant, type Tenant } from '../contestants/keelson/tenant.ts';
import { cpuSince, readCpu } from '../harness/cpu.ts';
import { expectOk, postJson } from '../harness/http.ts';
import { startWorld } from '../harness/start-world.ts';
import { memoryMb, rankMs, task, timeMs, times, type Findings, type Rig } from './rig.ts';

const HOLD_ALL = { kind: 'Policy', name: 'hold', rules: [{ id: 'hold', verdict: 'approve', allowSelf: true }] };
const TRIES = 50;
const IDLE_SECONDS = 10;
const STREAMS = 1000;

async function timeOperations(url: string, { start, headers }: Tenant): Promise<Record<string, number>> {
  const samples: Record<string, number[]> = {};
  const note = async (name: string, work: () => Promise<unknown>): Promise<unknown> =>
    (samples[name] ??= []).push(await timeMs(work));
  for (let round = 0; round < TRIES; round++) {
    const starting = start(task(1));
    await note('startMs', () => starting);
    const { id, waitingOn } = await starting;
    const paths = { readMs: `runs/${id}`, listMs: 'runs', inboxMs: 'approvals?status=pending', overviewMs: 'overview' };
    for (const [name, path] of Object.entries(paths)) await note(name, () => expectOk(`${url}/v1/${path}`, headers));
    await note('approveMs', async () => {
      await postJson(`${url}/v1/approvals/${waitingOn[0]?.id}/decision`, { decision: 'approve' }, headers);
      await expectOk(`${url}/v1/runs/${id}?wait=60`, headers);
    });
  }
  return Object.fromEntries(Object.entries(samples).map(([name, durations]) => [name, rankMs(durations, 50)]));
}

/** What runs that wait for approval cost at rest, and the same operations among ten times as many. */
export async function waiting(rig: Rig): Promise<Findings> {
  const api = await rig.serve('api');
  await rig.serve('worker');
  const tenant = await createTenant(api, [...resourcesFor(await startWorld(0)), HOLD_ALL]);
  const findings: Findings = [];
  for (const runs of [10_000, 100_000]) {
    await times(runs - (await rig.count("runs WHERE status = 'waiting'")), () => tenant.start(task(1)));
    await sleep(IDLE_SECONDS * 1000);
    const before = readCpu();
    await sleep(IDLE_SECONDS * 1000);
    const idleCpuPercent = (cpuSince(before).worker ?? 0) / IDLE_SECONDS / 10;
    findings.push({ runs, workerMb: memoryMb('worker'), idleCpuPercent, ...(await timeOperations(api.url, tenant)) });
  }
  return findings;
}

export async function streams(rig: Rig): Promise<Findings> {
  const server = await rig.serve('all');
  const { start, headers } = await createTenant(server, [...resourcesFor(await startWorld(0)), HOLD_ALL]);
  const closing = new AbortController();
  const open: Response[] = [];
  await times(STREAMS, async () => {
    const init = { headers: { ...headers, accept: 'text/event-stream' }, signal: AbortSignal.any([closing.signal]) };
    open.push(await fetch(`${server.url}/v1/runs/${(await start(task(1))).id}/events`, init));
  });
  await sleep(IDLE_SECONDS * 1000);
  const connections = await rig.count("pg_stat_activity WHERE backend_type = 'client backend'");
  const findings = [{ streams: open.filter(({ ok }) => ok).length, connections, serverMb: memoryMb('keelson') }];
  closing.abort();
  return findings;
}
