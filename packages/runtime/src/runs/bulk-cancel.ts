import { Problem, type BulkCancelBody, type BulkCancelResult, type RunStatus } from '@keelson/contracts';
import { cancelRun } from '@keelson/engine';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import { commandRun } from './amend-run.ts';
import { runsWhere } from './list-runs.ts';

const UNDER_WAY: RunStatus[] = ['queued', 'running', 'waiting'];
const PAGE = 500;

/** Few enough to leave most of the database's connections to other requests. */
const AT_A_TIME = 4;

async function cancelOne(runtime: Runtime, caller: Caller, id: string, reason: string | undefined): Promise<boolean> {
  let changed = false;
  try {
    await commandRun(runtime, caller, id, () => (draft) => {
      cancelRun(draft, { by: caller.principal, reason });
      changed = draft.events.length > 0;
    });
  } catch (error) {
    // It was erased after it was listed.
    if (!(error instanceof Problem && error.code === 'not_found')) throw error;
  }
  return changed;
}

/** Newest first, so that runs which start meanwhile cannot keep it going. */
export async function cancelRuns(
  runtime: Runtime,
  caller: Caller,
  { filter, reason, dryRun }: BulkCancelBody,
): Promise<BulkCancelResult> {
  const { tenantId } = caller;
  const status = filter.status?.filter((one) => one === 'exhausted' || UNDER_WAY.includes(one)) ?? UNDER_WAY;
  const where = runsWhere(caller, { ...filter, status });
  if (dryRun)
    return { cancelled: await runtime.database.inTenant(tenantId, (tables) => tables.run.count({ where })), dryRun };

  let cancelled = 0;
  for (let last: string | undefined; ;) {
    const query = {
      where: { ...where, id: { lt: last } },
      select: { id: true },
      orderBy: { id: 'desc' },
      take: PAGE,
    } as const;
    const rows = await runtime.database.inTenant(tenantId, (tables) => tables.run.findMany(query));
    const queue = rows.values();
    const lane = async (): Promise<void> => {
      for (const { id } of queue) if (await cancelOne(runtime, caller, id, reason)) cancelled++;
    };
    await Promise.all(Array.from({ length: AT_A_TIME }, lane));
    if (rows.length < PAGE) return { cancelled, dryRun };
    last = rows.at(-1)?.id;
  }
}
