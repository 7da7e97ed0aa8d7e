import { randomInt } from 'node:crypto';
import { EVENT_VERSION } from '@keelson/contracts';
import pg from 'pg';
import type { Queryable } from '../database.ts';
import type { Commit, CommitResult, Refusal } from './commit.ts';
import { netPostings, netUsage } from './netting.ts';
import { pack } from './packing.ts';

/** Processes that draw the same stripe only take turns on it. */
const STRIPE = randomInt(1, 33);

const REFUSALS: Record<string, Refusal> = {
  KL001: 'reconfigured',
  KL002: 'fenced',
  KL003: 'moved',
  KL004: 'over_budget',
};

const headOf = ({ runId, guard, run, release }: Commit): object => ({
  id: runId,
  after: guard.seq,
  epoch: guard.epoch,
  release,
  head: run.head,
  version: EVENT_VERSION,
  status: run.status,
  view: run.view,
  wake_ms: run.wakeDelayMs,
  updated_at: run.updatedAt,
});

function newRunOf(commit: Commit): object {
  const { facts, lease } = commit.run;
  return {
    ...headOf(commit),
    ...lease,
    agent: facts?.agent,
    end_user: facts?.endUser,
    external_id: facts?.externalId,
    tags: facts?.tags,
    words: facts?.words,
    parent_id: facts?.parentId,
    created_at: facts?.createdAt,
  };
}

/** Writes commits of one tenant in one statement: all of them, or none and the reason why one was refused. */
export async function writeCommits(
  database: Queryable,
  tenantId: string,
  commits: readonly Commit[],
): Promise<CommitResult> {
  const oldestRevision = Math.min(...commits.map(({ guard }) => guard.revision ?? Infinity));
  const byId = commits.toSorted((one, other) => (one.runId < other.runId ? -1 : 1));
  const waits = commits.flatMap(({ runId, waits: own }) =>
    own.map((wait) => ({ ...wait, run_id: runId, end_user: wait.endUser })),
  );
  const messages = commits.flatMap(({ runId, outbox }) => outbox.map((message) => ({ ...message, run_id: runId })));
  try {
    await database.rows('commit_runs', 'SELECT commit_runs($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)', [
      tenantId,
      Number.isFinite(oldestRevision) ? oldestRevision : null,
      JSON.stringify(byId.filter(({ guard }) => guard.seq === 0).map(newRunOf)),
      JSON.stringify(byId.filter(({ guard }) => guard.seq > 0).map(headOf)),
      byId.flatMap(({ runId, events }) => pack(runId, events) ?? []).join('\x1e'),
      JSON.stringify(waits),
      JSON.stringify(messages),
      STRIPE,
      JSON.stringify(netUsage(commits.flatMap(({ usage }) => usage))),
      JSON.stringify(netPostings(commits.flatMap(({ postings }) => postings))),
    ]);
    return 'committed';
  } catch (error) {
    const refusal = error instanceof pg.DatabaseError && REFUSALS[error.code ?? ''];
    if (!refusal) throw error;
    return refusal;
  }
}
