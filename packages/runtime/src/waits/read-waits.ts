import { parseJson, Problem, type Page, type WaitFilter, type WaitKind, type WaitView } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { mapPage, pageOf, textCursor } from '../pages.ts';
import { quoted } from '../runs/filters.ts';
import { isRunId } from '../runs/loaded-run.ts';
import type { Runtime } from '../runtime.ts';

const viewRow = ({ view }: { view: string }): WaitView => parseJson(view) as WaitView;

export async function listWaits(
  { database }: Runtime,
  { tenantId }: Caller,
  filter: WaitFilter,
): Promise<Page<WaitView>> {
  const { kind, status, runId, agent, tool, user, order, limit } = filter;
  if (runId !== undefined && !isRunId(runId)) return { items: [], nextCursor: null };
  const cursor = textCursor(filter.cursor);
  const position = order === 'oldest' ? { gt: cursor } : { lt: cursor };
  const where = { tenantId, kind: { in: kind }, status, runId, agent, tool, endUser: quoted(user), position };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.wait.findMany({ where, orderBy: { position: order === 'oldest' ? 'asc' : 'desc' }, take: limit + 1 }),
  );
  return mapPage(
    pageOf(rows, limit, (row) => row.position),
    viewRow,
  );
}

export async function readWait(
  { database }: Runtime,
  { tenantId }: Caller,
  id: string,
  kind?: WaitKind,
): Promise<WaitView> {
  const row =
    /^[\w.-]+$/.test(id) &&
    (await database.inTenant(tenantId, (tables) => tables.wait.findFirst({ where: { tenantId, id, kind } })));
  if (!row) throw new Problem('not_found', `There is no such ${kind ?? 'wait'}`);
  return viewRow(row);
}
