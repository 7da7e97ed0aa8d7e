import type { Queryable } from '../database.ts';
import type { StoredEvent } from './chain.ts';
import { unpack, type PackedCommit } from './packing.ts';

export interface Place {
  runId: string;
  after?: number;
}

/** The events of each run past its place, in order. A run that the tenant does not have has none. */
export async function readEvents(
  database: Queryable,
  tenantId: string,
  places: readonly Place[],
  limit?: number,
): Promise<StoredEvent[][]> {
  const runIds = places.map(({ runId }) => runId);
  const rows = await database.rows<PackedCommit>('read_commits', 'SELECT * FROM read_commits($1, $2, $3, $4)', [
    tenantId,
    runIds,
    places.map(({ after = 0 }) => after),
    limit,
  ]);
  const logs = new Map(runIds.map((id): [string, StoredEvent[]] => [id, []]));
  for (const row of rows) logs.get(row.run_id)?.push(...unpack(row));
  return places.map(({ runId, after = 0 }) => (logs.get(runId) ?? []).filter(({ seq }) => seq > after).slice(0, limit));
}
