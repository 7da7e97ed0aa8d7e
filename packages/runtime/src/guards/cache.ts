import { hash } from 'node:crypto';
import { isJsonObject, stringifyJson, type Json } from '@keelson/contracts';
import type { Delivery } from '@keelson/engine';
import type { OutgoingCall } from '@keelson/tools';
import { quoted } from '../runs/filters.ts';
import type { Runtime } from '../runtime.ts';
import type { Guard } from '../tools/guard.ts';
import { embedQuestion, findSimilar, type Question } from './questions.ts';
import { recall, reuse, type Earlier } from './reuse.ts';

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

type Read = Earlier & { readAt: Date; question?: string; similarity?: number };

async function answerFrom(
  runtime: Runtime,
  call: OutgoingCall,
  read: Read | null | undefined,
): Promise<Delivery | undefined> {
  const fate = read && (await recall(runtime, read))?.fate;
  if (!read || fate?.state !== 'done' || fate.end.accepted) return undefined;
  const { readAt, question, similarity } = read;
  const ageMs = Math.max(0, Date.now() - readAt.getTime());
  return reuse(runtime, call, fate.end, { from: 'cache', ageMs, question, similarity });
}

/** So that a miss and its answer share one embedding. */
const questions = new WeakMap<OutgoingCall, Promise<Question | undefined>>();

function questionOf(runtime: Runtime, call: OutgoingCall): Promise<Question | undefined> | undefined {
  if (call.tool.cache?.semantic && !questions.has(call))
    questions.set(call, embedQuestion(runtime, call, Object.entries(inKeyOrder(call.args) ?? {})));
  return questions.get(call);
}

async function lookUp(runtime: Runtime, call: OutgoingCall): Promise<Delivery | undefined> {
  const { tenantId, tool, freshAfter = 0 } = call;
  const oldest = new Date(Math.max(freshAfter, Date.now() - (tool.cache?.seconds ?? 0) * 1000));
  const where = { tenantId, key: keyOf(call), readAt: { gt: oldest } };
  const same = await runtime.database.inTenant(tenantId, (tables) => tables.cachedRead.findFirst({ where }));
  const answer = await answerFrom(runtime, call, same);
  const question = answer ? undefined : await questionOf(runtime, call);
  return question ? answerFrom(runtime, call, await findSimilar(runtime, call, question, oldest)) : answer;
}

/** A read is as old as its start, since a write may have come between that and its answer. */
function remember({ database }: Runtime, call: OutgoingCall, question: Question | undefined): Promise<void> {
  const { tenantId, runId, callId, userId, startedAt = 0 } = call;
  const key = keyOf(call);
  const set = key.slice(0, SET_DIGITS);
  return database.inTenant(tenantId, async (tables) => {
    await tables.$executeRaw`
      INSERT INTO cached_reads
      VALUES (${tenantId}::uuid, ${key}, ${runId}::uuid, ${callId}, ${quoted(userId) ?? null}, ${new Date(startedAt)},
              ${question?.family ?? null}, ${quoted(question?.text) ?? null}, ${question?.embedding ?? null}::text::real[])
      ON CONFLICT (tenant_id, key) DO UPDATE SET run_id = excluded.run_id, call_id = excluded.call_id, read_at = excluded.read_at,
        family = excluded.family, question = excluded.question, embedding = excluded.embedding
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
      if (isAnswer) await remember(runtime, call, await questionOf(runtime, call));
    },
  };
}
