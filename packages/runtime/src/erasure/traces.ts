import type { TenantTables } from '@keelson/store';
import { removeDocumentsOfRuns, removeDocumentsOfUser } from '../documents/forget.ts';
import { removeFilesOf } from '../files/expiry.ts';
import { eraseAnswers } from '../idempotency/once.ts';
import { removeUsesBy } from '../memory/uses.ts';
import { reassignRetrievalSpend } from '../retrieval/spend.ts';

// Whatever else comes to hold a run's content or an end user's id joins one of the two functions here.

/**
 * Takes the place of an erased user's id. It reads as "(erased)", but no real id is stored with that escape, so no
 * user's allowance bears this spend, nor does the one that runs without a user share.
 */
const ERASED_USER = String.raw`"\u0028erased)"`;

/** The runs are locked and have their tombstones. Their waits go with their rows. */
export async function removeRunTraces(tables: TenantTables, runIds: string[]): Promise<void> {
  await tables.$executeRaw`SELECT erase_events(${runIds}::uuid[])`;
  await tables.run.deleteMany({ where: { id: { in: runIds } } });
  await tables.cachedRead.deleteMany({ where: { runId: { in: runIds } } });
  await tables.deadLetter.deleteMany({ where: { runId: { in: runIds } } });
  await tables.outboxMessage.deleteMany({ where: { runId: { in: runIds } } });
  await tables.delivery.deleteMany({ where: { runId: { in: runIds } } });
  await removeDocumentsOfRuns(tables, runIds);
  await removeUsesBy(tables, runIds);
  const fileIds = await removeFilesOf(tables, runIds);
  await eraseAnswers(tables, [...runIds, ...fileIds]);
}

/** The user has no run left, and the tenant's commits wait. `user` is the id as the tables hold it. */
export async function removeUserTraces(tables: TenantTables, user: string): Promise<void> {
  await tables.tombstone.updateMany({ where: { endUser: user }, data: { endUser: ERASED_USER } });
  await removeDocumentsOfUser(tables, user);
  await reassignRetrievalSpend(tables, user, ERASED_USER);
  await tables.userCredential.deleteMany({ where: { endUser: user } });
  await tables.outboxMessage.deleteMany({ where: { subject: user } });
  await tables.delivery.deleteMany({ where: { endUser: user } });
  await tables.$executeRaw`DELETE FROM budget_alerts WHERE subject = ${user}`;
  await tables.$executeRaw`
    WITH removed AS (DELETE FROM usage WHERE end_user = ${user} RETURNING *), summed AS (
      SELECT day, agent, model, tool, ${ERASED_USER}::text AS "user", key_id AS key, sum(turns) AS turns,
             sum(tokens) AS tokens, sum(output_tokens) AS "outputTokens", sum(nanos) AS nanos,
             sum(estimated_nanos) AS "estimatedNanos", sum(held_tokens) AS "heldTokens", sum(held_nanos) AS "heldNanos"
      FROM removed GROUP BY day, agent, model, tool, key_id
    )
    SELECT add_usage(current_tenant(), 0::smallint, coalesce(jsonb_agg(summed), '[]')) FROM summed`;
  await tables.$executeRaw`
    WITH removed AS (DELETE FROM ledger WHERE subject = ${user} RETURNING *), summed AS (
      SELECT account, ${ERASED_USER}::text AS subject, sum(spent) AS spent, sum(held) AS held FROM removed GROUP BY account
    )
    SELECT post_to_ledger(current_tenant(), 0::smallint, coalesce(jsonb_agg(summed), '[]')) FROM summed`;
}
