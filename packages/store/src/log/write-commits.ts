import { randomInt } from 'node:crypto';
import { EVENT_VERSION } from '@keelson/contracts';
import pg from 'pg';
import type { Queryable } from '../database.ts';
import type { Commit, CommitResult, Refusal } from './commit.ts';
import { netPostings, netUsage } from './netting.ts';

/** Processes that draw the same stripe only take turns on it. */
const STRIPE = randomInt(1, 33);

const REFUSALS: Record<string, Refusal> = {
  KL001: 'reconfigured',
  KL002: 'fenced',
  KL003: 'moved',
  KL004: 'over_budget',
};

function headOf({ runId, guard, run, release }: Commit): object {
  const { facts } = run;
  return {
    id: runId,
    after: guard.seq,
    epoch: guard.epoch,
    release,
    head: run.head,
    version: EVENT_VERSION,
    status: run.status,
    view: run.view,
    wake_ms: run.wakeDelayMs,
    agent: facts?.agent,
    end_user: facts?.endUser,
    external_id: facts?.externalId,
    tags: facts?.tags,
    words: facts?.words,
    parent_id: facts?.parentId,
    created_at: facts?.createdAt,
    updated_at: run.updatedAt,
  };
}

/** Writes commits of one tenant in one statement: all of them, or none and the reason why one was refused. */
export async function writeCommits(
  database: Queryable,
  tenantId: string,
  commits: readonly Commit[],
): Promise<CommitResult> {
  const oldestRevision = Math.min(...commits.map(({ guard }) => guard.revision ?? Infinity));
  const events = commits.flatMap(({ runId, events: own }) =>
    own.map(({ at, seq, version, type, actor, hash, data, signature }) => [
      runId,
      at,
      seq,
      version,
      type,
      actor,
      hash,
      data,
      signature,
    ]),
  );
  const waits = commits.flatMap(({ runId, waits: own }) =>
    own.map((wait) => ({ ...wait, run_id: runId, end_user: wait.endUser })),
  );
  const messages = commits.flatMap(({ runId, outbox }) => outbox.map((message) => ({ ...message, run_id: runId })));
  const tables = [commits.map(headOf), events, waits, messages];
  const money = [
    netUsage(commits.flatMap(({ usage }) => usage)),
    netPostings(commits.flatMap(({ postings }) => postings)),
  ];
  try {
    await database.rows('commit_runs', 'SELECT commit_runs($1, $2, $3, $4, $5, $6, $7, $8, $9)', [
      tenantId,
      Number.isFinite(oldestRevision) ? oldestRevision : null,
      ...tables.map((rows) => JSON.stringify(rows)),
      STRIPE,
      ...money.map((rows) => JSON.stringify(rows)),
    ]);
    return 'committed';
  } catch (error) {
    const refusal = error instanceof pg.DatabaseError && REFUSALS[error.code ?? ''];
    if (!refusal) throw error;
    return refusal;
  }
}
