import type { Page, RunFilter, RunView } from '@keelson/contracts';
import type { Prisma } from '@keelson/store';
import type { Caller } from '../access/caller.ts';
import { pageOf, uuidCursor } from '../pages.ts';
import type { Runtime } from '../runtime.ts';
import { firstIdAt, quoted, searchable, tagOf } from './filters.ts';
import { isRunId } from './loaded-run.ts';
import { viewOf } from './read-run.ts';

/** A run's id is made before the run: by as much as an Idempotency-Key lasts, and on a clock that may differ a little. */
function idsAround({ since, until }: Pick<RunFilter, 'since' | 'until'>): Prisma.RunWhereInput {
  const idAt = (time: string | undefined, hours: number): string | undefined =>
    time && firstIdAt(Date.parse(time) + hours * 3_600_000);
  return { id: { gte: idAt(since, -25), lt: idAt(until, 1) } };
}

function searchFor(text: string): Prisma.RunWhereInput {
  return isRunId(text)
    ? { OR: [{ id: text }, { externalId: quoted(text) }, { endUser: quoted(text) }] }
    : { words: { contains: searchable(text).replace(/[\\%_]/g, '\\$&') } };
}

export function runsWhere({ tenantId, agents }: Caller, filter: Omit<RunFilter, 'limit'>): Prisma.RunWhereInput {
  return {
    tenantId,
    id: { lt: uuidCursor(filter.cursor) },
    status: { in: filter.status },
    agent: { equals: filter.agent, in: agents ? [...agents] : undefined },
    endUser: quoted(filter.user),
    externalId: quoted(filter.externalId),
    tags: filter.metadata && { hasEvery: filter.metadata.map(tagOf) },
    AND: [idsAround(filter), filter.search === undefined ? {} : searchFor(filter.search.trim())],
    createdAt: { gte: filter.since, lt: filter.until },
  };
}

/** Newest first: ids are ordered by time. */
export async function listRuns(runtime: Runtime, caller: Caller, filter: RunFilter): Promise<Page<RunView>> {
  const { tenantId } = caller;
  const where = runsWhere(caller, filter);
  const rows = await runtime.database.inTenant(tenantId, (tables) =>
    tables.run.findMany({ where, select: { id: true, view: true }, orderBy: { id: 'desc' }, take: filter.limit + 1 }),
  );
  const page = pageOf(rows, filter.limit, (row) => row.id);
  const items: RunView[] = [];
  for (const { id, view } of page.items) items.push(await viewOf(runtime, caller, id, view));
  return { ...page, items };
}
