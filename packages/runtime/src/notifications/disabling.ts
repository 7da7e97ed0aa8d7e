import { Problem, type WebhookStatus } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import type { Runtime } from '../runtime.ts';

export async function readWebhookStatus(
  { database, configurations }: Runtime,
  { tenantId, revision }: Caller,
  name: string,
): Promise<WebhookStatus> {
  const { version } = (await configurations.at(tenantId, revision)).require('Webhook', name);
  const row = await database.inTenant(tenantId, (tables) =>
    tables.disabledWebhook.findFirst({ where: { tenantId, name, version } }),
  );
  return { enabled: !row, disabledAt: row?.disabledAt.toISOString() ?? null };
}

export async function requireEnabled(runtime: Runtime, caller: Caller, name: string): Promise<void> {
  if ((await readWebhookStatus(runtime, caller, name)).enabled) return;
  throw new Problem(
    'invalid_request',
    `The webhook is disabled, as its endpoint answered 410. Enable it first: POST /v1/webhooks/${name}/enable`,
  );
}

export async function enableWebhook(
  { database, configurations }: Runtime,
  caller: Caller,
  name: string,
): Promise<WebhookStatus> {
  const { tenantId, revision } = caller;
  (await configurations.at(tenantId, revision)).require('Webhook', name);
  await database.inTenant(tenantId, async (tables) => {
    const { count } = await tables.disabledWebhook.deleteMany({ where: { tenantId, name } });
    if (count > 0) await recordChange(tables, caller, { action: 'webhook.enabled', target: `Webhook/${name}` });
  });
  return { enabled: true, disabledAt: null };
}
