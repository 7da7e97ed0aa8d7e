import type { Overview, Page, WaitKind, WorkerView } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { firstIdAt } from '../runs/filters.ts';
import type { Runtime } from '../runtime.ts';

const DAY_MS = 86_400_000;

const WORKERS = `
  SELECT id, alive_until > now() AS alive, steady_from, coalesce(runs, 0)::integer AS runs
  FROM workers LEFT JOIN (SELECT worker AS id, count(*) AS runs FROM all_leases() GROUP BY worker) held USING (id)
  ORDER BY steady_from`;

export function readOverview(
  { database }: Runtime,
  { tenantId }: Caller,
  given: string | undefined,
): Promise<Overview> {
  const since = new Date(given ?? Date.now() - DAY_MS);
  return database.inTenant(tenantId, async (tables) => {
    const counted = (status: string, gte?: string): Promise<number> =>
      tables.run.count({ where: { tenantId, status, id: { gte } } });
    const ended = (status: string): Promise<number> => counted(status, firstIdAt(since.getTime()));
    const waits = await tables.wait.groupBy({
      by: ['kind'],
      where: { tenantId, status: 'pending' },
      _count: true,
      _min: { position: true },
    });
    const [queue] = await tables.$queryRaw<{ due: number; oldest: Date | null; workers: number }[]>`
      SELECT count(*)::integer AS due, min(wake_at) AS oldest, (SELECT count(*)::integer FROM workers WHERE alive_until > now()) AS workers
      FROM runs WHERE tenant_id = ${tenantId}::uuid AND wake_at <= now() AND lease_worker IS NULL`;
    return {
      since: since.toISOString(),
      outcomes: {
        completed: await ended('completed'),
        refused: await ended('refused'),
        exhausted: await ended('exhausted'),
        failed: await ended('failed'),
        cancelled: await ended('cancelled'),
      },
      underWay: {
        queued: await counted('queued'),
        running: await counted('running'),
        waiting: await counted('waiting'),
      },
      waits: waits.map(({ kind, _count: count, _min }) => ({
        kind: kind as WaitKind,
        count,
        oldestAt: _min.position?.split('~')[0] ?? '',
      })),
      queue: { due: queue?.due ?? 0, oldestDueAt: queue?.oldest?.toISOString() ?? null, workers: queue?.workers ?? 0 },
    };
  });
}

export async function listWorkers({ database }: Runtime): Promise<Page<WorkerView>> {
  const rows = await database.rows<Omit<WorkerView, 'since'> & { steady_from: Date }>('list_workers', WORKERS);
  return {
    items: rows.map(({ steady_from: since, ...worker }) => ({ ...worker, since: since.toISOString() })),
    nextCursor: null,
  };
}
