import { EVENT_VERSION } from '@keelson/contracts';
import pg from 'pg';
import type { Queryable } from '../database.ts';
import type { Commit, CommitResult, Posting, Refusal } from './commit.ts';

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
    created_at: facts && new Date(facts.createdAt),
  };
}

/** The net change to each account, under the lowest ceiling that any commit names. */
function netPostings(commits: readonly Commit[]): Posting[] {
  const accounts = new Map<string, Posting>();
  for (const { postings } of commits) {
    for (const posting of postings) {
      const net = accounts.get(posting.account);
      if (!net) {
        accounts.set(posting.account, { ...posting });
        continue;
      }
      net.spent += posting.spent;
      net.held += posting.held;
      if (posting.ceiling !== undefined) net.ceiling = Math.min(net.ceiling ?? Infinity, posting.ceiling);
    }
  }
  return [...accounts.values()];
}

/** Writes commits of one tenant in one statement: all of them, or none and the reason why one was refused. */
export async function writeCommits(
  database: Queryable,
  tenantId: string,
  commits: readonly Commit[],
): Promise<CommitResult> {
  const oldestRevision = Math.min(...commits.map(({ guard }) => guard.revision ?? Infinity));
  const events = commits.flatMap(({ runId, events: own }) =>
    own.map(({ at, seq, version, type, actor, hash, data }) => [runId, at, seq, version, type, actor, hash, data]),
  );
  const waits = commits.flatMap(({ runId, waits: own }) => own.map((wait) => ({ ...wait, run_id: runId })));
  const tables = [commits.map(headOf), events, waits, netPostings(commits), commits.flatMap(({ outbox }) => outbox)];
  try {
    await database.rows('commit_runs', 'SELECT commit_runs($1, $2, $3, $4, $5, $6, $7)', [
      tenantId,
      Number.isFinite(oldestRevision) ? oldestRevision : null,
      ...tables.map((rows) => JSON.stringify(rows)),
    ]);
    return 'committed';
  } catch (error) {
    const refusal = error instanceof pg.DatabaseError && REFUSALS[error.code ?? ''];
    if (!refusal) throw error;
    return refusal;
  }
}
