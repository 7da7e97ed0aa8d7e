import { parseJson, type Json } from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { liftIfStored, type Authorization } from '../credentials/authorizations.ts';
import { thresholdNotices, type Mark } from '../notifications/budget-notices.ts';
import { fileNotices } from '../notifications/file-notices.ts';
import type { Bundle } from '../notifications/subscribers.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { fileDeadLetter, type DeadLetter } from './dead-letters.ts';

interface Claimed {
  tenant_id: string;
  id: string;
  topic: string;
  payload: string;
}

interface Handling {
  runtime: Runtime;
  configuration: Configuration;
  /** The transaction that removes the message: what is written here is written once. */
  tables: TenantTables;
}

const MOST_PER_TENANT = 20;

/** Handlers only write to the database, so that no message waits for anything outside. */
const HANDLERS: Record<string, (handling: Handling, payload: Json) => Promise<unknown>> = {
  dead_letter: ({ runtime, configuration }, payload) =>
    fileDeadLetter(runtime, configuration.tenantId, payload as DeadLetter),
  authorization: ({ runtime, tables, configuration }, payload) =>
    liftIfStored(runtime, tables, configuration.tenantId, payload as Authorization),
  notices: ({ runtime, tables, configuration }, payload) =>
    fileNotices(runtime, tables, configuration, payload as Bundle),
  budget_alert: ({ runtime, tables, configuration }, payload) =>
    fileNotices(runtime, tables, configuration, thresholdNotices(configuration, payload as Mark)),
};

async function handle(runtime: Runtime, configuration: Configuration, { id, topic, payload }: Claimed): Promise<void> {
  const { tenantId } = configuration;
  const handler = HANDLERS[topic];
  if (!handler) throw new Error('This worker does not know the topic');
  await runtime.database.inTenant(tenantId, async (tables) => {
    const { count } = await tables.outboxMessage.deleteMany({ where: { tenantId, id } });
    if (count > 0) await handler({ runtime, configuration, tables }, parseJson(payload));
  });
}

/** Does a share of the work that commits have left in the outbox, for each tenant. Tells whether there was any. */
export async function workOutbox(runtime: Runtime): Promise<boolean> {
  const { database, configurations, logger } = runtime;
  const claimed = await database.rows<Claimed>('claim_messages', 'SELECT * FROM claim_messages($1)', [MOST_PER_TENANT]);
  let configuration: Configuration | undefined;
  for (const message of claimed) {
    const { tenant_id: tenantId, topic } = message;
    try {
      if (configuration?.tenantId !== tenantId) configuration = await configurations.latest(tenantId);
      await handle(runtime, configuration, message);
    } catch (error) {
      logger.warn({ err: error, tenantId, topic }, 'An outbox message failed and will be tried again');
    }
  }
  return claimed.length > 0;
}
