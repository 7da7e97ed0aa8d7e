import type { ModelResource, ToolResource } from '@keelson/contracts';
import type { ModelResult } from '@keelson/engine';
import type { OutgoingCall } from '@keelson/tools';
import { titleOf } from '../resources/catalog.ts';
import type { Runtime } from '../runtime.ts';
import type { Guard } from '../tools/guard.ts';
import { sendIdOf } from '../tools/outgoing-call.ts';

type Target = ModelResource | ToolResource;

interface Send {
  tenantId: string;
  target: Target;
  runId: string;
  id: string;
}

interface Refusal {
  text: string;
  retryAfterMs: number;
}

const TAKE = `SELECT take_permit($1, $2, $3, $4, $5, $6, $7 * interval '1 s') AS "earlyMs"`;
const RETURN = 'SELECT return_permit($1, $2, $3, $4)';

const LOOK_AGAIN_MS = 100;

const UNCHECKED: Refusal = { text: "Keelson could not check the model's limits", retryAfterMs: 1000 };

export const isLimited = ({ maxConcurrency, rateLimit }: Target): boolean =>
  (maxConcurrency ?? rateLimit) !== undefined;

const placeOf = ({ tenantId, target, runId, id }: Send): unknown[] => [tenantId, titleOf(target), runId, id];

async function takePermit({ database }: Runtime, send: Send): Promise<Refusal | undefined> {
  const { name, maxConcurrency, rateLimit: { requests, seconds } = {} } = send.target;
  const values = [...placeOf(send), maxConcurrency, requests, seconds];
  const [refusal] = await database.rows<{ earlyMs: number | null }>('take_permit', TAKE, values);
  if (!refusal) return undefined;
  if (refusal.earlyMs !== null)
    return { text: `${name} is at its rate limit of ${requests} in ${seconds} s`, retryAfterMs: refusal.earlyMs };
  // Those that were turned away together must not all come back together.
  return {
    text: `${name} is at its limit of ${maxConcurrency} at once`,
    retryAfterMs: LOOK_AGAIN_MS * (1 + Math.random()),
  };
}

async function returnPermit({ database }: Runtime, send: Send): Promise<void> {
  if (send.target.maxConcurrency !== undefined) await database.rows('return_permit', RETURN, placeOf(send));
}

export function trafficGuard(runtime: Runtime): Guard {
  const sendOf = (call: OutgoingCall): Send => ({
    tenantId: call.tenantId,
    target: call.tool,
    runId: call.runId,
    id: sendIdOf(call),
  });
  return {
    applies: ({ tool }) => isLimited(tool),
    async admit(call) {
      const refusal = await takePermit(runtime, sendOf(call));
      return refusal && { status: 'deferred', ...refusal };
    },
    note: (call) => returnPermit(runtime, sendOf(call)),
  };
}

/** Asks a model if its limits allow that now. Like the asking itself, it never rejects. */
export async function askWithinLimits(
  runtime: Runtime,
  send: Send,
  ask: () => Promise<ModelResult>,
): Promise<ModelResult> {
  const report = (err: unknown): void => runtime.logger.warn({ err, runId: send.runId }, "A model's limits failed");
  const refusal = await takePermit(runtime, send).catch((error: unknown) => (report(error), UNCHECKED));
  if (refusal) {
    const { text: message, retryAfterMs } = refusal;
    return { ok: false, code: 'deferred', message, retryAfterMs, retryable: false, billable: false };
  }
  const result = await ask();
  await returnPermit(runtime, send).catch(report);
  return result;
}
