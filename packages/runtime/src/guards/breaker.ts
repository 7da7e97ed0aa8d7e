import type { BreakerView } from '@keelson/contracts';
import type { Delivery } from '@keelson/engine';
import type { OutgoingCall } from '@keelson/tools';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import type { Guard } from '../tools/guard.ts';
import { sendIdOf } from '../tools/outgoing-call.ts';

const PASS = `SELECT pass_breaker($1, $2, $3, $4, $5 * interval '1 s') AS "openMs"`;
const TELL = `SELECT tell_breaker($1, $2, $3, $4, $5, $6, $7 * interval '1 s')`;

/** While another call is trying the tool. */
const LOOK_AGAIN_MS = 200;

const placeOf = (call: OutgoingCall): unknown[] => [call.tenantId, call.tool.name, call.toolVersion, sendIdOf(call)];

/** A refusal shows that the tool is there. A rate limit may be one end user's, and so shows nothing. */
function hasWorked({ signal }: OutgoingCall, delivery: Delivery): boolean | null {
  if (delivery.status === 'accepted') return true;
  if (delivery.status === 'finished') return delivery.transient ? null : true;
  const hasFailed = delivery.status === 'unknown' || (delivery.status === 'unsent' && delivery.transient);
  return hasFailed && !signal.aborted ? false : null;
}

export function breakerGuard({ database }: Runtime): Guard {
  return {
    applies: ({ tool }) => tool.breaker !== undefined,
    async admit(call) {
      const { name, timeoutSeconds } = call.tool;
      const [row] = await database.rows<{ openMs: number | null }>('pass_breaker', PASS, [
        ...placeOf(call),
        timeoutSeconds,
      ]);
      if (!row || row.openMs === null) return undefined;
      const text = `The circuit breaker of ${name} is open, because the tool keeps failing`;
      return { status: 'deferred', text, retryAfterMs: row.openMs || LOOK_AGAIN_MS, down: true };
    },
    async note(call, delivery) {
      const { failures, seconds } = call.tool.breaker ?? {};
      await database.rows('tell_breaker', TELL, [...placeOf(call), hasWorked(call, delivery), failures, seconds]);
    },
  };
}

/** Each version of a tool has its own breaker, so mending the tool does not leave it open. This is the current one's. */
export async function readBreaker(
  runtime: Runtime,
  { tenantId, revision }: Caller,
  tool: string,
): Promise<BreakerView> {
  const { version } = (await runtime.configurations.at(tenantId, revision)).require('Tool', tool);
  const row = await runtime.database.inTenant(tenantId, (tables) =>
    tables.breaker.findFirst({ where: { tenantId, tool, version } }),
  );
  const { failures = 0, openUntil = null } = row ?? {};
  const state = openUntil === null ? 'closed' : openUntil > new Date() ? 'open' : 'half_open';
  return { state, failures, openUntil: openUntil?.toISOString() ?? null };
}
