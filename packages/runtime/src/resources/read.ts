import {
  parseJson,
  Problem,
  type BudgetStandingView,
  type Kind,
  type Page,
  type PageQuery,
  type Resource,
  type VersionStamp,
} from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { readStanding } from '../budgets/read-budgets.ts';
import { mapPage, numberCursor, pageOf, textCursor } from '../pages.ts';
import type { Runtime } from '../runtime.ts';

export type ResourceView = Resource & VersionStamp & Partial<BudgetStandingView>;

interface VersionRow {
  spec: string | null;
  version: number;
  appliedAt: Date;
  appliedBy: string;
}

function viewVersion({ spec, version, appliedAt, appliedBy }: VersionRow): ResourceView {
  return { ...(parseJson(spec ?? '{}') as Resource), version, appliedAt: appliedAt.toISOString(), appliedBy };
}

async function readCurrent(
  runtime: Runtime,
  tenantId: string,
  kind: Kind,
  wanted: { name: string; version: number }[],
): Promise<ResourceView[]> {
  const where = { tenantId, kind, OR: wanted.map(({ name, version }) => ({ name, version })) };
  const rows = await runtime.database.inTenant(tenantId, (tables) =>
    tables.resourceVersion.findMany({ where, orderBy: { name: 'asc' } }),
  );
  const views = wanted.length > 0 ? rows.map(viewVersion) : [];
  for (const view of views)
    if (view.kind === 'Budget') Object.assign(view, await readStanding(runtime, tenantId, view));
  return views;
}

export async function listResources(
  runtime: Runtime,
  caller: Caller,
  kind: Kind,
  { limit, cursor }: PageQuery,
): Promise<Page<ResourceView>> {
  const after = textCursor(cursor) ?? '';
  const configuration = await runtime.configurations.at(caller.tenantId, caller.revision);
  const page = pageOf(
    configuration.ofKind(kind).filter(({ name }) => name > after),
    limit,
    ({ name }) => name,
  );
  return { ...page, items: await readCurrent(runtime, caller.tenantId, kind, page.items) };
}

export async function readResource(
  runtime: Runtime,
  caller: Caller,
  kind: Kind,
  name: string,
): Promise<ResourceView | undefined> {
  const configuration = await runtime.configurations.at(caller.tenantId, caller.revision);
  const [view] = await readCurrent(runtime, caller.tenantId, kind, [configuration.require(kind, name)]);
  return view;
}

/** Newest first. A deleted resource keeps its history. */
export async function listVersions(
  { database }: Runtime,
  { tenantId }: Caller,
  kind: Kind,
  name: string,
  { limit, cursor }: PageQuery,
): Promise<Page<ResourceView>> {
  const where = { tenantId, kind, name, spec: { not: null }, version: { lt: numberCursor(cursor) } };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.resourceVersion.findMany({ where, orderBy: { version: 'desc' }, take: limit + 1 }),
  );
  if (rows.length === 0 && cursor === undefined)
    throw new Problem('not_found', `There is no ${kind.toLowerCase()} "${name}"`);
  return mapPage(
    pageOf(rows, limit, (row) => row.version),
    viewVersion,
  );
}
