import {
  parseJson,
  Problem,
  type DecisionBody,
  type Page,
  type ResolveBody,
  type WaitFilter,
  type WaitKind,
  type WaitView,
} from '@keelson/contracts';
import * as engine from '@keelson/engine';
import type { Caller } from '../access/caller.ts';
import { mapPage, pageOf, textCursor } from '../pages.ts';
import { commandRun } from '../runs/amend-run.ts';
import { isRunId } from '../runs/loaded-run.ts';
import type { Runtime } from '../runtime.ts';

const viewRow = ({ view }: { view: string }): WaitView => parseJson(view) as WaitView;

/** Oldest first, as a queue is worked. */
export async function listWaits(
  { database }: Runtime,
  { tenantId }: Caller,
  filter: WaitFilter,
): Promise<Page<WaitView>> {
  const { kind, status, runId, limit, cursor } = filter;
  if (runId !== undefined && !isRunId(runId)) return { items: [], nextCursor: null };
  const where = { tenantId, kind, status, runId, position: { gt: textCursor(cursor) } };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.wait.findMany({ where, orderBy: { position: 'asc' }, take: limit + 1 }),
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

async function answerWait(
  runtime: Runtime,
  caller: Caller,
  id: string,
  answer: (draft: engine.Draft) => void,
): Promise<WaitView> {
  return engine.viewWaitById(await commandRun(runtime, caller, engine.runIdOfWait(id), answer), id);
}

export function decideApproval(runtime: Runtime, caller: Caller, id: string, body: DecisionBody): Promise<WaitView> {
  return answerWait(runtime, caller, id, (draft) => engine.decideApproval(draft, id, body, caller.principal));
}

export function resolveWait(runtime: Runtime, caller: Caller, id: string, body: ResolveBody): Promise<WaitView> {
  return answerWait(runtime, caller, id, (draft) => engine.settleUnknown(draft, id, body, caller.principal));
}
