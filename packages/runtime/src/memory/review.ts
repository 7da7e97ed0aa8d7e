import {
  Problem,
  stringifyJson,
  type ConfirmationBody,
  type CorrectionBody,
  type MemoryFilter,
  type MemoryUse,
  type MemoryView,
  type Page,
  type PageQuery,
} from '@keelson/contracts';
import { Prisma, type TenantTables } from '@keelson/store';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { pageOf, uuidCursor } from '../pages.ts';
import type { Runtime } from '../runtime.ts';
import { findEntries, findEntry, lockPlace, removeEntry, saveEntry } from './entries.ts';
import { findUses } from './uses.ts';

async function requireEntry(tables: TenantTables, id: string): Promise<MemoryView> {
  const entry = await findEntry(tables, id);
  if (!entry) throw new Problem('not_found', 'There is no such memory. It may have expired or been replaced');
  return entry;
}

/** Newest first. */
export async function listMemories(
  { database }: Runtime,
  { tenantId }: Caller,
  { name, user, status, runId, cursor, limit }: MemoryFilter,
): Promise<Page<MemoryView>> {
  const before = uuidCursor(cursor);
  const conditions = [
    Prisma.sql`true`,
    name && Prisma.sql`name = ${name}`,
    user && Prisma.sql`end_user = ${stringifyJson(user)}`,
    status && Prisma.sql`status = ${status}`,
    runId && Prisma.sql`memories.run_id = ${runId}::uuid`,
    before && Prisma.sql`memories.id < ${before}::uuid`,
  ];
  const condition = Prisma.join(conditions.filter(Boolean), ' AND ');
  const entries = await database.inTenant(tenantId, (tables) => findEntries(tables, condition, limit + 1));
  return pageOf(entries, limit, ({ id }) => id);
}

export const readMemory = ({ database }: Runtime, { tenantId }: Caller, id: string): Promise<MemoryView> =>
  database.inTenant(tenantId, (tables) => requireEntry(tables, id));

export function listMemoryUses(
  { database }: Runtime,
  { tenantId }: Caller,
  id: string,
  page: PageQuery,
): Promise<Page<MemoryUse>> {
  return database.inTenant(tenantId, async (tables) => {
    await requireEntry(tables, id);
    return pageOf(await findUses(tables, id, page), page.limit, ({ runId }) => runId);
  });
}

function changeEntry<Result>(
  { database }: Runtime,
  caller: Caller,
  { id, action, detail }: { id: string; action: string; detail?: object },
  change: (tables: TenantTables, entry: MemoryView) => Promise<Result>,
): Promise<Result> {
  return database.inTenant(caller.tenantId, async (tables) => {
    await lockPlace(tables, await requireEntry(tables, id));
    await recordChange(tables, caller, { action, target: `Memory/${id}`, detail });
    return change(tables, await requireEntry(tables, id));
  });
}

/** It changes neither the status nor the label: mending a word is not vouching for the rest. */
export async function correctMemory(
  runtime: Runtime,
  caller: Caller,
  id: string,
  correction: CorrectionBody,
): Promise<MemoryView> {
  if (correction.expiresAt && Date.parse(correction.expiresAt) <= Date.now())
    throw new Problem('invalid_request', 'expiresAt: That time has passed. To remove the entry, delete it');
  return changeEntry(runtime, caller, { id, action: 'memory.corrected' }, async (tables, entry) => {
    await saveEntry(tables, { ...entry, ...correction, correctedBy: caller.principal });
    return requireEntry(tables, id);
  });
}

export function confirmMemory(
  runtime: Runtime,
  caller: Caller,
  id: string,
  { trusted }: ConfirmationBody,
): Promise<MemoryView> {
  return changeEntry(
    runtime,
    caller,
    { id, action: 'memory.confirmed', detail: { trusted } },
    async (tables, entry) => {
      await saveEntry(tables, {
        ...entry,
        status: 'active',
        trusted: entry.trusted || trusted,
        confirmedBy: caller.principal,
      });
      if (entry.replaces) await removeEntry(tables, entry.replaces);
      return requireEntry(tables, id);
    },
  );
}

export const deleteMemory = (runtime: Runtime, caller: Caller, id: string): Promise<void> =>
  changeEntry(runtime, caller, { id, action: 'memory.deleted' }, (tables) => removeEntry(tables, id));
