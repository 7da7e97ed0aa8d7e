import type { Queryable } from '../database.ts';
import type { StoredEvent } from './chain.ts';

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
  const rows = await database.rows<StoredEvent & { run_id: string }>(
    'read_events',
    'SELECT * FROM read_events($1, $2, $3, $4)',
    [tenantId, runIds, places.map(({ after = 0 }) => after), limit],
  );
  const logs = new Map(runIds.map((id): [string, StoredEvent[]] => [id, []]));
  for (const row of rows) logs.get(row.run_id)?.push(row);
  return [...logs.values()];
}
