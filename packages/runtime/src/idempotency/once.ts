import { hash } from 'node:crypto';
import { parseJson, Problem, stringifyJson } from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';

export interface KeyedRequest {
  caller: Caller;
  key: string;
  /** All that makes it this request and no other. */
  content: unknown;
}

interface Place {
  tenantId: string;
  key: string;
}

const RENEW_MS = 3000;

/** A claim that has not been renewed for this long belongs to a process that died. */
const ABANDONED_MS = 10_000;

/** Stands in for an answer about a run that was erased. The key stays taken, so that a repeat cannot bring the run back. */
const ERASED = 'erased';

const MENTION = /(?<="(?:id|runId)":")[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

const abandonedBefore = (): Date => new Date(Date.now() - ABANDONED_MS);

/** Claims the key, or gives the row of the request that finished with it. */
async function claim(
  tables: TenantTables,
  place: Place,
  fingerprint: string,
): Promise<{ requestId: string; sealed: string | null }> {
  const fresh = { ...place, fingerprint, requestId: uuid(), sealed: null };
  if ((await tables.idempotencyKey.createMany({ data: [fresh], skipDuplicates: true })).count === 1) return fresh;

  const row = await tables.idempotencyKey.findUnique({ where: { tenantId_key: place } });
  if (row?.sealed === ERASED) throw new Problem('not_found', 'The run that this request was about has been erased');
  if (row && row.fingerprint !== fingerprint) {
    throw new Problem('idempotency_mismatch', 'This Idempotency-Key was used for another request');
  }
  if (row?.sealed) return row;
  const where = { ...place, sealed: null, claimedAt: { lte: abandonedBefore() } };
  if (row && (await tables.idempotencyKey.updateMany({ where, data: { claimedAt: new Date() } })).count === 1)
    return row;
  throw new Problem('idempotency_in_progress', 'The first request with this Idempotency-Key is still under way');
}

/** The fingerprint goes too, since a guess at the request could be checked against it. */
export async function eraseAnswers(tables: TenantTables, runIds: readonly string[]): Promise<void> {
  await tables.$executeRaw`
    UPDATE idempotency_keys SET sealed = ${ERASED}, fingerprint = '', mentions = '{}'
    WHERE request_id = ANY (${runIds}::uuid[]) OR mentions && ${runIds}::uuid[]`;
}

/** The answer's run may have been erased while the request was under way. */
async function keepAnswer(tables: TenantTables, place: Place, text: string, sealed: string): Promise<void> {
  const mentions = [...new Set(text.match(MENTION))];
  const [row] = await tables.$queryRaw<{ erased: boolean }[]>`
    SELECT any_erased(${place.tenantId}::uuid, ${mentions}::uuid[]) AS erased`;
  if (row?.erased) await tables.idempotencyKey.updateMany({ where: place, data: { sealed: ERASED, fingerprint: '' } });
  else {
    await tables.$executeRaw`
      UPDATE idempotency_keys SET sealed = ${sealed}, mentions = ${mentions}::uuid[]
      WHERE key = ${place.key} AND sealed IS NULL`;
  }
}

/**
 * Does the work once for a key, and gives its answer to every repeat. If the process dies in the middle, the repeat
 * does the work under the same request id, by which runs and messages know that they already exist.
 * Answers are sealed, because some hold keys.
 */
export async function once(
  runtime: Runtime,
  { caller, key, content }: KeyedRequest,
  work: (requestId: string) => Promise<unknown>,
): Promise<unknown> {
  const { database, vault } = runtime;
  const place = { tenantId: caller.tenantId, key: hash('sha256', `${caller.principal.id} ${key}`) };
  const sealedAt = `answer ${place.tenantId} ${place.key}`;
  const update = (data: { claimedAt: Date }): Promise<unknown> =>
    database.inTenant(place.tenantId, (tables) => tables.idempotencyKey.updateMany({ where: place, data }));

  const fingerprint = hash('sha256', stringifyJson(content));
  const { requestId, sealed } = await database.inTenant(place.tenantId, (tables) => claim(tables, place, fingerprint));
  if (sealed) return parseJson(await vault.open(sealedAt, sealed));

  const renewal = setInterval(() => void update({ claimedAt: new Date() }).catch(() => {}), RENEW_MS);
  try {
    const answer = await work(requestId);
    const text = stringifyJson(answer);
    const kept = await vault.seal(sealedAt, text);
    await database.inTenant(place.tenantId, (tables) => keepAnswer(tables, place, text, kept));
    return answer;
  } catch (error) {
    // Most problems changed nothing, so their key is free again. Otherwise a repeat must keep the request's id.
    if (!(error instanceof Problem) || error.code === 'unavailable' || error.code === 'run_ended')
      await update({ claimedAt: abandonedBefore() });
    else
      await database.inTenant(place.tenantId, (tables) =>
        tables.idempotencyKey.deleteMany({ where: { ...place, sealed: null } }),
      );
    throw error;
  } finally {
    clearInterval(renewal);
  }
}

export async function forgetExpiredKeys({ database }: Runtime): Promise<void> {
  await database.rows('forget_idempotency_keys', 'SELECT forget_idempotency_keys()');
}
