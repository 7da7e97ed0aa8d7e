import { stringifyJson, type DeliveryView, type Notice, type WebhookResource } from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { v7 as uuid } from 'uuid';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { recipientsOf } from './recipients.ts';
import type { Addressed, Bundle } from './subscribers.ts';

type Destination = Pick<DeliveryView, 'webhook' | 'channel' | 'recipient'>;

function pageOf({ data: { wait, run, allowance } }: Notice, tenantId: string): string {
  if (wait) return `/inbox/?id=${wait.id}&tenant=${tenantId}`;
  if (run) return `/run/?id=${run.id}&tenant=${tenantId}`;
  return `${allowance ? '/budgets/' : '/'}?tenant=${tenantId}`;
}

/** Each recipient has a delivery, so that one who is refused causes no repeat for the others. */
async function destinationsOf(
  tables: TenantTables,
  tenantId: string,
  { name: webhook, slack, email }: WebhookResource,
  notice: Notice,
): Promise<Destination[]> {
  if (!email) return [{ webhook, channel: slack ? 'slack' : 'http', recipient: null }];
  const recipients = await recipientsOf(tables, tenantId, email, notice);
  if (!recipients) return [];
  // A delivery to nobody fails, which shows in the log that a group is empty.
  return (recipients.length > 0 ? recipients : [null]).map((recipient) => ({ webhook, channel: 'email', recipient }));
}

async function isFirst(tables: TenantTables, tenantId: string, { once }: Addressed): Promise<boolean> {
  if (!once) return true;
  const added = await tables.$executeRaw`
    INSERT INTO budget_alerts (tenant_id, account, subject, mark)
    VALUES (${tenantId}::uuid, ${once.account}, ${once.subject}, 0) ON CONFLICT DO NOTHING`;
  return added > 0;
}

/** Makes a pending delivery for each notice and destination, and gives their ids. */
export async function fileNotices(
  { settings: { publicUrl } }: Runtime,
  tables: TenantTables,
  configuration: Configuration,
  { runId, endUser, notices }: Bundle,
): Promise<string[]> {
  const { tenantId } = configuration;
  const filed: (Destination & { id: string; event: string; payload: string })[] = [];
  for (const addressed of notices) {
    if (!(await isFirst(tables, tenantId, addressed))) continue;
    const { notice, webhooks } = addressed;
    const payload = stringifyJson({ ...notice, url: publicUrl && publicUrl + pageOf(notice, configuration.tenantId) });
    for (const webhook of webhooks.flatMap((name) => configuration.find('Webhook', name) ?? [])) {
      for (const destination of await destinationsOf(tables, tenantId, webhook, notice)) {
        filed.push({ ...destination, id: uuid(), event: notice.type, payload });
      }
    }
  }
  if (filed.length > 0)
    await tables.delivery.createMany({ data: filed.map((row) => ({ ...row, tenantId, runId, endUser })) });
  return filed.map(({ id }) => id);
}
