import { parseJson, type Json } from '@keelson/contracts';
import type { Runtime } from '../runtime.ts';
import { fileDeadLetter, type DeadLetter } from './dead-letters.ts';

interface Claimed {
  tenant_id: string;
  id: string;
  topic: string;
  payload: string;
}

const MOST_PER_TENANT = 20;

/** A message is handled at least once, so a handler must be safe to repeat. */
const HANDLERS: Record<string, (runtime: Runtime, tenantId: string, payload: Json) => Promise<void>> = {
  dead_letter: (runtime, tenantId, payload) => fileDeadLetter(runtime, tenantId, payload as DeadLetter),
};

async function deliver(runtime: Runtime, { tenant_id: tenantId, id, topic, payload }: Claimed): Promise<void> {
  try {
    const handle = HANDLERS[topic];
    if (!handle) throw new Error('This worker does not know the topic');
    await handle(runtime, tenantId, parseJson(payload));
    await runtime.database.inTenant(tenantId, (tables) => tables.outboxMessage.deleteMany({ where: { tenantId, id } }));
  } catch (error) {
    runtime.logger.warn({ err: error, tenantId, topic }, 'A delivery failed and will be tried again');
  }
}

/** Does the work that commits have left in the outbox, until none is due. */
export async function deliverDue(runtime: Runtime): Promise<void> {
  for (;;) {
    const claimed = await runtime.database.rows<Claimed>('claim_messages', 'SELECT * FROM claim_messages($1)', [
      MOST_PER_TENANT,
    ]);
    if (claimed.length === 0) return;
    for (const message of claimed) await deliver(runtime, message);
  }
}
