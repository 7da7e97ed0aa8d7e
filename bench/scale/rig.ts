import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve, type KeelsonServer } from '../contestants/keelson/server.ts';
import { getJson } from '../harness/http.ts';
import { freePort } from '../harness/ports.ts';
import { queryNumber } from '../harness/postgres.ts';
import { runningServers, startServer } from '../harness/servers.ts';
import { percentile } from '../harness/statistics.ts';

/** Prints as a table. */
export type Findings = Record<string, string | number | undefined>[];

/** A new PostgreSQL, on which a scenario starts what it needs. */
export class Rig {
  readonly #databaseUrl: string;

  constructor(databaseUrl: string) {
    this.#databaseUrl = databaseUrl;
  }

  serve(role: 'all' | 'api' | 'worker'): Promise<KeelsonServer> {
    return serve({ freePort, startServer }, this.#databaseUrl, { role });
  }

  count(from: string): Promise<number> {
    return queryNumber(this.#databaseUrl, `SELECT count(*) FROM ${from}`);
  }

  async untilNone(from: string, look: () => unknown = () => {}): Promise<void> {
    while ((await this.count(from)) > 0) await Promise.all([look(), sleep(500)]);
  }
}

export const UNDER_WAY = "runs WHERE status IN ('queued', 'running')";

export const task = (turns: number): string => `run=${randomUUID()} turns=${turns}`;

/** The time of the first request to a model among these events. */
export async function askedAt(eventsUrl: string, headers: Record<string, string>): Promise<number> {
  const { items } = await getJson<{ items: { type: string; at: string }[] }>(eventsUrl, headers);
  return Date.parse(items.find(({ type }) => type === 'model.requested')?.at ?? '');
}

export function memoryMb(server: string, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  const status = readFileSync(`/proc/${runningServers().find(({ name }) => name === server)?.pid}/status`, 'utf8');
  return Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
}

export async function inLanes(lanes: number, more: () => boolean, work: () => Promise<unknown>): Promise<void> {
  const lane = async (): Promise<void> => {
    while (more()) await work();
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

export function times(count: number, work: () => Promise<unknown>): Promise<void> {
  let begun = 0;
  return inLanes(100, () => begun++ < count, work);
}

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const begin = performance.now();
  await work();
  return performance.now() - begin;
}

export const rankMs = (durations: number[], rank: number): number => Number(percentile(durations, rank)?.toFixed(1));
