import { parseJson, type Offer, type RunView, type ToolResource } from '@keelson/contracts';
import { LRUCache } from 'lru-cache';
import type { Runtime } from '../runtime.ts';
import { serves } from './offers.ts';

/** An open poll is noted every few seconds, also that of a runner with no room for more calls. */
const SILENCE_MS = 15_000;

export const connectedSince = (): Date => new Date(Date.now() - SILENCE_MS);

export const readOffers = (text: string): Map<string, Offer> =>
  new Map((parseJson(text) as Offer[]).map((offer) => [offer.name, offer]));

const connectedIn = (tenantId: string): { tenantId: string; seenAt: { gt: Date }; key: { revokedAt: null } } => ({
  tenantId,
  seenAt: { gt: connectedSince() },
  key: { revokedAt: null },
});

type Connected = { name: string; offers: Map<string, Offer> };

export async function connectedRunners({ database }: Runtime, tenantId: string, tools: string[]): Promise<Connected[]> {
  const where = { ...connectedIn(tenantId), tools: { hasSome: tools } };
  const rows = await database.inTenant(tenantId, (tables) => tables.runner.findMany({ where, orderBy: { id: 'asc' } }));
  return rows.map(({ name, offers }) => ({ name, offers: readOffers(offers) }));
}

export const namesServing = (runners: Connected[], tool: ToolResource): string[] =>
  runners.filter(({ offers }) => serves(offers.get(tool.name), tool)).map(({ name }) => name);

export const runnersServing = async (runtime: Runtime, tenantId: string, tool: ToolResource): Promise<string[]> =>
  namesServing(await connectedRunners(runtime, tenantId, [tool.name]), tool);

/** Spares each call a query. At worst, a request is held a moment longer after a runner has left. */
const latelyOffered = new LRUCache<string, true>({ max: 10_000, ttl: 2000 });

/** Whether all that the run waits for is in a runner's hands, or about to be. Such a run is as good as running. */
export async function isWithRunners({ database }: Runtime, tenantId: string, run: RunView): Promise<boolean> {
  if (run.status !== 'waiting' || run.waitingOn.some(({ kind }) => kind !== 'runner')) return false;
  const wanted = run.waitingOn.flatMap(({ claim, tool }) => (claim ? [] : (tool ?? [])));
  const isOffered = (tool: string): boolean => latelyOffered.has(`${tenantId} ${tool}`);
  if (wanted.every(isOffered)) return true;
  const runners = await database.inTenant(tenantId, (tables) =>
    tables.runner.findMany({ where: connectedIn(tenantId), select: { tools: true } }),
  );
  const offered = wanted.filter((tool) => runners.some(({ tools }) => tools.includes(tool)));
  for (const tool of offered) latelyOffered.set(`${tenantId} ${tool}`, true);
  return offered.length === wanted.length;
}
