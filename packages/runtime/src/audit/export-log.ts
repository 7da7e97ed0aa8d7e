import { createHash } from 'node:crypto';
import { statementOf, type LogLine, type LogLineOf } from '@keelson/contracts';
import { emptyHead, type Head } from '@keelson/store';
import { NIL } from 'uuid';
import type { Caller } from '../access/caller.ts';
import { isRunId, noSuchRun } from '../runs/loaded-run.ts';
import type { Runtime } from '../runtime.ts';
import { readLogKey } from './log-key.ts';

interface Listed {
  runId: string;
  recorded: number | null;
}

const RUNS_AT_A_TIME = 200;
const EVENTS_AT_A_TIME = 100;

/** From all three tables, so that a run which was taken out of one of them still shows. */
function listFrom({ database }: Runtime, tenantId: string, after: string, only?: string): Promise<Listed[]> {
  return database.inTenant(tenantId, (tables) => {
    const wanted = (column: string): string =>
      `${column} > $1::uuid AND ($2::uuid IS NULL OR ${column} = $2::uuid) ORDER BY 1 LIMIT ${RUNS_AT_A_TIME}`;
    return tables.$queryRawUnsafe<Listed[]>(
      `SELECT id AS "runId", max(head) AS recorded FROM (
         (SELECT id, head FROM runs WHERE ${wanted('id')})
         UNION ALL (SELECT run_id, NULL::integer FROM run_commits WHERE first_seq = 1 AND ${wanted('run_id')})
         UNION ALL (SELECT run_id, NULL::integer FROM tombstones WHERE ${wanted('run_id')})
       ) AS known GROUP BY id ORDER BY id LIMIT ${RUNS_AT_A_TIME}`,
      after,
      only ?? null,
    );
  });
}

async function* allRuns(runtime: Runtime, tenantId: string, first: Listed[]): AsyncGenerator<Listed> {
  for (let page = first; ; page = await listFrom(runtime, tenantId, page.at(-1)?.runId ?? NIL)) {
    yield* page;
    if (page.length < RUNS_AT_A_TIME) return;
  }
}

async function* eventLines({ log }: Runtime, tenantId: string, runId: string): AsyncGenerator<LogLine, Head> {
  for (let head = emptyHead(runId); ;) {
    const after = head.seq;
    const events = await log.read(tenantId, runId, { after, limit: EVENTS_AT_A_TIME });
    for (const { seq, version, type, at, actor, data, hash, signature } of events) {
      yield { kind: 'event', runId, seq, version, type, at, actor, data, hash, signature };
      head = { seq, hash };
    }
    if (head.seq - after < EVENTS_AT_A_TIME) return head;
  }
}

async function* tombstoneLine({ database }: Runtime, tenantId: string, runId: string): AsyncGenerator<LogLine> {
  const row = await database.inTenant(tenantId, (tables) => tables.tombstone.findFirst({ where: { tenantId, runId } }));
  if (!row) return;
  const { seq, hash, erasedAt, spend, signature } = row;
  yield { kind: 'tombstone', runId, seq, hash, at: erasedAt.getTime(), spend, signature };
}

async function* linesOf(runtime: Runtime, header: LogLineOf<'export'>, first: Listed[]): AsyncGenerator<LogLine> {
  const { tenantId } = header;
  const signed = <Line extends LogLine>(line: Line): Line => ({
    ...line,
    signature: runtime.logSigner.sign(statementOf(tenantId, line)),
  });
  const digest = createHash('sha256').update(statementOf(tenantId, header));
  let after: string | null = null;
  yield header;
  for await (const { runId, recorded } of allRuns(runtime, tenantId, first)) {
    const end = yield* eventLines(runtime, tenantId, runId);
    // The log is also short if the run was erased while it was being read.
    if (recorded === null || end.seq < recorded) yield* tombstoneLine(runtime, tenantId, runId);
    const head: LogLine = { kind: 'head', runId, ...end, recorded, after };
    digest.update(statementOf(tenantId, head));
    yield signed(head);
    after = runId;
  }
  yield signed({ kind: 'manifest', after, digest: digest.digest('hex') });
}

/** The log as it is stored, read no faster than it is taken and without a transaction that a slow reader could hold. */
export async function exportLog(
  runtime: Runtime,
  { tenantId }: Caller,
  runId: string | undefined,
): Promise<AsyncIterable<LogLine>> {
  if (runId !== undefined && !isRunId(runId)) throw noSuchRun();
  const first = await listFrom(runtime, tenantId, NIL, runId);
  if (runId !== undefined && first.length === 0) throw noSuchRun();
  const { publicKey } = await readLogKey(runtime);
  const header = { kind: 'export', format: 1, tenantId, runId: runId ?? null, at: Date.now(), publicKey } as const;
  return linesOf(runtime, header, first);
}
