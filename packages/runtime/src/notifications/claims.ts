import { stringifyJson, type DeliveryAttempt, type DeliveryView } from '@keelson/contracts';
import { v7 as uuid } from 'uuid';
import type { Runtime } from '../runtime.ts';
import type { Answer } from './sending.ts';

/** One webhook's queue of deliveries. */
export interface Lane {
  tenantId: string;
  webhook: string;
}

/** The right to make one attempt at a delivery. */
export interface Claim extends Lane, Pick<DeliveryView, 'id' | 'channel' | 'recipient' | 'event'> {
  token: string;
  claimedAt: number;
  payload: string;
  /** This one included. */
  tries: number;
  revision: number;
  disabledVersion: number | null;
}

export const CLAIM_MS = 60_000;
const MOST_ATTEMPTS_KEPT = 50;

const MINUTE_MS = 60_000;
const LONGEST_PAUSE_MS = 480 * MINUTE_MS;
const PAUSES_MS = [
  5000,
  ...[1, 5, 30, 120, 300].map((minutes) => minutes * MINUTE_MS),
  LONGEST_PAUSE_MS,
  LONGEST_PAUSE_MS,
];

export function dueLanes({ database }: Runtime): Promise<Lane[]> {
  return database.rows('due_lanes', 'SELECT tenant_id AS "tenantId", webhook FROM webhooks_with_due_deliveries()');
}

function attemptOf(at: number, durationMs: number | null, answer: Partial<Answer>): string {
  const { status = null, error = null, response = null } = answer;
  const attempt: DeliveryAttempt = { at: new Date(at).toISOString(), durationMs, status, error, response };
  return stringifyJson(attempt);
}

/** The attempt is logged before it is made. A claim only postpones the delivery, so it outlives a worker that dies. */
export async function claimNext({ database }: Runtime, { tenantId, webhook }: Lane): Promise<Claim | undefined> {
  const [token, claimedAt] = [uuid(), Date.now()];
  const [row] = await database.inTenant(
    tenantId,
    (tables) => tables.$queryRaw<Omit<Claim, keyof Lane | 'token' | 'claimedAt'>[]>`
      UPDATE deliveries SET
        claim = ${token}::uuid, tries = tries + 1, due_at = now() + ${CLAIM_MS}::integer * interval '1 ms',
        attempts = attempts[cardinality(attempts) + 2 - ${MOST_ATTEMPTS_KEPT}::integer:] || ${attemptOf(claimedAt, null, {})}::text
      WHERE tenant_id = ${tenantId}::uuid AND id = (
        SELECT id FROM deliveries WHERE tenant_id = ${tenantId}::uuid AND webhook = ${webhook} AND due_at <= now()
        ORDER BY due_at, id LIMIT 1 FOR UPDATE SKIP LOCKED)
      RETURNING id, channel, recipient, event, payload, tries,
        (SELECT revision FROM tenants WHERE id = ${tenantId}::uuid),
        (SELECT max(version) FROM disabled_webhooks WHERE name = ${webhook}) AS "disabledVersion"`,
  );
  return row && { ...row, tenantId, webhook, token, claimedAt };
}

/** Null when there is to be no further attempt. Whoever sends a test is waiting for its result, so it has only one. */
function pauseAfter({ tries, event }: Claim, { verdict, retryAfterMs = 0 }: Answer): number | null {
  const pauseMs = PAUSES_MS[tries - 1];
  if (verdict !== 'retry' || pauseMs === undefined || event === 'webhook.test') return null;
  return Math.ceil(Math.max(pauseMs * (1 + Math.random() / 10), Math.min(retryAfterMs, LONGEST_PAUSE_MS)));
}

export interface Settlement {
  answer: Answer;
  /** The version of the webhook that was used. */
  version: number | undefined;
  /** The worker is stopping. That is no fault of the endpoint's, so another worker tries at once. */
  interrupted: boolean;
}

export async function settle({ database }: Runtime, claim: Claim, settlement: Settlement): Promise<void> {
  const { tenantId, webhook: name, id, token, claimedAt, tries } = claim;
  const { answer, version, interrupted } = settlement;
  const pauseMs = interrupted ? 0 : pauseAfter(claim, answer);
  const status = answer.verdict === 'delivered' ? 'delivered' : pauseMs === null ? 'failed' : 'pending';
  const attempt = attemptOf(claimedAt, Math.max(0, Date.now() - claimedAt), answer);
  await database.inTenant(tenantId, async (tables) => {
    await tables.$executeRaw`
      UPDATE deliveries SET
        claim = NULL, status = ${status}, tries = ${interrupted ? tries - 1 : tries},
        due_at = now() + ${pauseMs}::integer * interval '1 ms', attempts[cardinality(attempts)] = ${attempt}
      WHERE tenant_id = ${tenantId}::uuid AND id = ${id}::uuid AND claim = ${token}::uuid`;
    if (answer.verdict === 'gone' && version !== undefined) {
      await tables.disabledWebhook.createMany({ data: [{ tenantId, name, version }], skipDuplicates: true });
    }
  });
}
