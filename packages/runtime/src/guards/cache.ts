import { hash } from 'node:crypto';
import { isJsonObject, stringifyJson, type Json } from '@keelson/contracts';
import type { Delivery } from '@keelson/engine';
import type { OutgoingCall } from '@keelson/tools';
import { quoted } from '../runs/filters.ts';
import type { Runtime } from '../runtime.ts';
import type { Guard } from '../tools/guard.ts';
import { recall, reuse } from './reuse.ts';

// The cache holds no result, only which call had it. So a hit has passed the tool's own checks, and goes with its run.

/** Keys that begin alike share a set, which keeps its newest: a bound that costs the same however full the cache is. */
const SET_DIGITS = 3;
const SET_SIZE = 16;

function inKeyOrder(value: Json): Json {
  if (Array.isArray(value)) return value.map(inKeyOrder);
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).toSorted(([left], [right]) => (left < right ? -1 : 1));
  return Object.fromEntries(entries.map(([key, child]) => [key, inKeyOrder(child)]));
}

const keyOf = ({ userId, tool, toolVersion, args }: OutgoingCall): string =>
  hash('sha256', stringifyJson([userId, tool.name, toolVersion, inKeyOrder(args)]));

async function lookUp(runtime: Runtime, call: OutgoingCall): Promise<Delivery | undefined> {
  const { tenantId, tool, freshAfter = 0 } = call;
  const oldest = Math.max(freshAfter, Date.now() - (tool.cache?.seconds ?? 0) * 1000);
  const where = { tenantId, key: keyOf(call), readAt: { gt: new Date(oldest) } };
  const read = await runtime.database.inTenant(tenantId, (tables) => tables.cachedRead.findFirst({ where }));
  const fate = read && (await recall(runtime, read))?.fate;
  if (!read || fate?.state !== 'done' || fate.end.accepted) return undefined;
  return reuse(runtime, call, fate.end, { from: 'cache', ageMs: Math.max(0, Date.now() - read.readAt.getTime()) });
}

/** A read is as old as its start, since a write may have come between that and its answer. */
function remember({ database }: Runtime, call: OutgoingCall): Promise<void> {
  const { tenantId, runId, callId, userId, startedAt = 0 } = call;
  const key = keyOf(call);
  const set = key.slice(0, SET_DIGITS);
  return database.inTenant(tenantId, async (tables) => {
    await tables.$executeRaw`
      INSERT INTO cached_reads
      VALUES (${tenantId}::uuid, ${key}, ${runId}::uuid, ${callId}, ${quoted(userId) ?? null}, ${new Date(startedAt)})
      ON CONFLICT (tenant_id, key) DO UPDATE SET run_id = excluded.run_id, call_id = excluded.call_id, read_at = excluded.read_at
      WHERE cached_reads.read_at <= excluded.read_at`;
    await tables.$executeRaw`
      DELETE FROM cached_reads WHERE tenant_id = ${tenantId}::uuid AND key = ANY (ARRAY(
        SELECT key FROM cached_reads WHERE tenant_id = ${tenantId}::uuid AND key BETWEEN ${set} AND ${`${set}~`}
        ORDER BY read_at DESC OFFSET ${SET_SIZE}))`;
  });
}

export function cacheGuard(runtime: Runtime): Guard {
  return {
    // Keelson's own reads, fallbacks among them, are neither served nor kept.
    applies: ({ tool, freshAfter, inPlaceOf }) => tool.cache !== undefined && freshAfter !== Infinity && !inPlaceOf,
    admit: (call) => lookUp(runtime, call),
    async note(call, delivery) {
      const isAnswer =
        delivery.status === 'accepted' || (delivery.status === 'finished' && delivery.outcome !== 'error');
      if (isAnswer) await remember(runtime, call);
    },
  };
}
