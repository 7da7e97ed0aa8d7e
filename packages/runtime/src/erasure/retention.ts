import { outcome, type Retention } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import type { Runtime } from '../runtime.ts';
import { bury } from './bury.ts';
import { isUnderWay, readFamilies } from './family.ts';

const DAY_MS = 86_400_000;
const ROOTS_AT_A_TIME = 100;
const PRINCIPAL = { id: 'retention', name: 'Retention' };

export async function readRetention({ database }: Runtime, { tenantId }: Pick<Caller, 'tenantId'>): Promise<Retention> {
  const row = await database.inTenant(tenantId, (tables) => tables.retention.findUnique({ where: { tenantId } }));
  return { days: row?.days ?? null };
}

/** Retention cancels nothing: a run stays while a descendant is under way, or if it has just been taken up again. */
async function expireFamilies(runtime: Runtime, tenantId: string, roots: string[], cutoff: Date): Promise<void> {
  const members = await readFamilies(runtime, tenantId, roots);
  const live = members.filter((run) => isUnderWay(run) || (run.id === run.root && run.updatedAt >= cutoff));
  const spared = new Set(live.map(({ root }) => root));
  const expired = members.filter(({ root }) => !spared.has(root));
  await bury(runtime, { by: { tenantId, principal: PRINCIPAL, keyId: undefined }, cause: 'retention' }, expired);
}

/** The setting is read again for each page, so that turning it off stops a pass that is under way. */
async function expireRuns(runtime: Runtime, tenantId: string): Promise<void> {
  for (let last: string | undefined; ;) {
    const { days } = await readRetention(runtime, { tenantId });
    if (days === null) return;
    const cutoff = new Date(Date.now() - days * DAY_MS);
    const where = { tenantId, id: { gt: last }, status: { in: outcome.options }, updatedAt: { lt: cutoff } };
    const rows = await runtime.database.inTenant(tenantId, (tables) =>
      tables.run.findMany({ where, select: { id: true }, orderBy: { id: 'asc' }, take: ROOTS_AT_A_TIME }),
    );
    const roots = rows.map(({ id }) => id);
    if (roots.length === 0) return;
    await expireFamilies(runtime, tenantId, roots, cutoff);
    last = roots.at(-1);
  }
}

/** Never rejects, so that one tenant's trouble holds up no other. */
function tryExpiring(runtime: Runtime, tenantId: string): Promise<void> {
  return expireRuns(runtime, tenantId).catch((err: unknown) =>
    runtime.logger.warn({ err, tenantId }, 'Retention failed and will be tried again'),
  );
}

export async function applyRetention(runtime: Runtime): Promise<void> {
  const tenants = await runtime.database.rows<{ id: string }>('retaining', 'SELECT tenants_with_retention() AS id');
  for (const { id } of tenants) await tryExpiring(runtime, id);
}

export async function putRetention(runtime: Runtime, caller: Caller, { days }: Retention): Promise<Retention> {
  const { tenantId } = caller;
  await runtime.database.inTenant(tenantId, async (tables) => {
    if (days === null) await tables.retention.deleteMany({ where: { tenantId } });
    else await tables.retention.upsert({ where: { tenantId }, create: { tenantId, days }, update: { days } });
    await recordChange(tables, caller, { action: 'retention.set', target: 'Tenant', detail: { days } });
  });
  // If this process stops first, a worker's next pass does the rest.
  void tryExpiring(runtime, tenantId);
  return { days };
}
