import {
  parseJson,
  Problem,
  type DeliveryAttempt,
  type DeliveryDetail,
  type DeliveryFilter,
  type DeliveryView,
  type Notice,
  type Page,
} from '@keelson/contracts';
import { validate as isUuid } from 'uuid';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { mapPage, pageOf, uuidCursor } from '../pages.ts';
import { isRunId } from '../runs/loaded-run.ts';
import type { Runtime } from '../runtime.ts';
import { requireEnabled } from './disabling.ts';
import { fileNotices } from './file-notices.ts';

interface DeliveryRow extends Pick<DeliveryView, 'id' | 'webhook' | 'recipient' | 'runId'> {
  channel: string;
  event: string;
  status: string;
  attempts: string[];
  dueAt: Date | null;
  createdAt: Date;
}

function viewDelivery(row: DeliveryRow): DeliveryView {
  const { id, webhook, recipient, runId } = row;
  return {
    id,
    webhook,
    channel: row.channel as DeliveryView['channel'],
    recipient,
    event: row.event as DeliveryView['event'],
    runId,
    status: row.status as DeliveryView['status'],
    attempts: row.attempts.map((attempt) => parseJson(attempt) as DeliveryAttempt),
    nextAttemptAt: row.dueAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  };
}

/** Newest first. */
export async function listDeliveries(
  { database }: Runtime,
  { tenantId }: Caller,
  { limit, cursor, ...filter }: DeliveryFilter,
): Promise<Page<DeliveryView>> {
  if (filter.runId !== undefined && !isRunId(filter.runId)) return { items: [], nextCursor: null };
  const where = { ...filter, tenantId, id: { lt: uuidCursor(cursor) } };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.delivery.findMany({ where, omit: { payload: true }, orderBy: { id: 'desc' }, take: limit + 1 }),
  );
  return mapPage(
    pageOf(rows, limit, (row) => row.id),
    viewDelivery,
  );
}

export async function readDelivery({ database }: Runtime, { tenantId }: Caller, id: string): Promise<DeliveryDetail> {
  const row =
    isUuid(id) &&
    (await database.inTenant(tenantId, (tables) => tables.delivery.findFirst({ where: { tenantId, id } })));
  if (!row) throw new Problem('not_found', 'There is no such delivery');
  return { ...viewDelivery(row), notice: parseJson(row.payload) as Notice };
}

/** Starts the schedule of attempts anew, unless an attempt is under way. */
export async function redeliver(runtime: Runtime, caller: Caller, given: string): Promise<DeliveryDetail> {
  const { id, webhook } = await readDelivery(runtime, caller, given);
  await requireEnabled(runtime, caller, webhook);
  await runtime.database.inTenant(caller.tenantId, async (tables) => {
    const changed = await tables.$executeRaw`
      UPDATE deliveries SET status = 'pending', tries = 0, due_at = now(), claim = NULL
      WHERE tenant_id = ${caller.tenantId}::uuid AND id = ${id}::uuid AND (claim IS NULL OR due_at <= now())`;
    if (changed > 0)
      await recordChange(tables, caller, {
        action: 'webhook.redelivered',
        target: `Webhook/${webhook}`,
        detail: { id },
      });
  });
  runtime.doorbells.deliveries.ring();
  return readDelivery(runtime, caller, id);
}

/** A worker sends it like any other notice, so that it proves the way that they take. */
export async function testWebhook(runtime: Runtime, caller: Caller, name: string): Promise<Page<DeliveryView>> {
  const { tenantId, revision } = caller;
  await requireEnabled(runtime, caller, name);
  const configuration = await runtime.configurations.at(tenantId, revision);
  const notice: Notice = { type: 'webhook.test', timestamp: new Date().toISOString(), data: {} };
  const rows = await runtime.database.inTenant(tenantId, async (tables) => {
    const ids = await fileNotices(runtime, tables, configuration, { notices: [{ notice, webhooks: [name] }] });
    return tables.delivery.findMany({ where: { tenantId, id: { in: ids } }, orderBy: { id: 'asc' } });
  });
  runtime.doorbells.deliveries.ring();
  return { items: rows.map(viewDelivery), nextCursor: null };
}

export async function forgetOldDeliveries({ database }: Runtime): Promise<void> {
  await database.rows('forget_deliveries', 'SELECT forget_deliveries()');
}
