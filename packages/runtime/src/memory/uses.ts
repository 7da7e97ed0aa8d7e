import type { MemoryUse, MemoryView, PageQuery } from '@keelson/contracts';
import { Prisma, type TenantTables } from '@keelson/store';
import type { OutgoingCall } from '@keelson/tools';
import { uuidCursor } from '../pages.ts';

/** The lock passes over an entry that is being deleted, whose foreign key would fail the recall. */
export async function recordUses(
  tables: TenantTables,
  { runId, agent }: OutgoingCall,
  entries: readonly MemoryView[],
): Promise<void> {
  if (entries.length === 0) return;
  await tables.$executeRaw`
    INSERT INTO memory_uses (tenant_id, memory_id, run_id, agent)
    SELECT tenant_id, id, ${runId}::uuid, ${agent} FROM memories WHERE id = ANY (${entries.map(({ id }) => id)}::uuid[])
    ORDER BY id FOR KEY SHARE
    ON CONFLICT DO NOTHING`;
}

/** Newest run first, and one more than the limit. */
export async function findUses(tables: TenantTables, id: string, { cursor, limit }: PageQuery): Promise<MemoryUse[]> {
  const before = uuidCursor(cursor);
  const rows = await tables.$queryRaw<(Omit<MemoryUse, 'at'> & { at: Date })[]>`
    SELECT run_id AS "runId", agent, used_at AS at FROM memory_uses
    WHERE memory_id = ${id}::uuid ${before ? Prisma.sql`AND run_id < ${before}::uuid` : Prisma.empty}
    ORDER BY run_id DESC LIMIT ${limit + 1}`;
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

/** The entries that the runs wrote go with their documents. */
export async function removeUsesBy(tables: TenantTables, runIds: string[]): Promise<void> {
  await tables.$executeRaw`DELETE FROM memory_uses WHERE run_id = ANY (${runIds}::uuid[])`;
}
