import { setImmediate as yieldToOthers } from 'node:timers/promises';
import {
  parseJson,
  Problem,
  type EventType,
  type PolicyResource,
  type RunEvent,
  type ToolResource,
} from '@keelson/contracts';
import { BUILT_IN_TOOLS, defineTool } from '@keelson/engine';
import type { Subject } from '@keelson/policy';
import type { Database } from '@keelson/store';

type Connection = Pick<Database, 'rows'>;

export type ArchivedEvent = RunEvent & { runId: string };

interface Row {
  runId: string;
  seq: number;
  type: EventType;
  at: number;
  data: string;
  /** How many rows the page had before it was cut to size. */
  found: number;
}

const RUNS_PER_PAGE = 100;
const EVENTS_PER_PAGE = 2000;
const BYTES_PER_PAGE = 2_000_000;
const SLICE_MS = 5;
const KEEP_ALIVE_MS = 2000;
const MOST_AT_ONCE = 3;
const BEFORE_ALL = '00000000-0000-0000-0000-000000000000';

const RUNS = `
  SELECT id FROM runs WHERE tenant_id = $1 AND id > $2 AND updated_at >= $3 AND (end_user IS NOT NULL OR NOT $4)
  ORDER BY id LIMIT ${RUNS_PER_PAGE}`;

const EVENTS = `
  SELECT run_id AS "runId", seq, type, round(date_part('epoch', at) * 1000) AS at, data, found FROM (
    SELECT *, (count(*) OVER ())::int AS found, sum(octet_length(data)) OVER (ORDER BY position, seq) AS bytes FROM (
      SELECT position, event.* FROM unnest($1::uuid[]) WITH ORDINALITY AS run (id, position), LATERAL (
        SELECT run_id, seq, type, at, data FROM run_events
        WHERE run_id = run.id AND type = ANY ($3)
          AND last_seq > CASE position WHEN 1 THEN $2 ELSE 0 END AND seq > CASE position WHEN 1 THEN $2 ELSE 0 END
        ORDER BY last_seq, seq LIMIT ${EVENTS_PER_PAGE}
      ) event ORDER BY position, seq LIMIT ${EVENTS_PER_PAGE}
    ) page
  ) sized WHERE bytes - octet_length(data) < ${BYTES_PER_PAGE} ORDER BY position, seq`;

/** The native parser is several times faster, and loses nothing unless an integer is long. */
const parseData = (text: string): unknown => (/[:,[]-?\d{16}/.test(text) ? parseJson(text) : JSON.parse(text));

let open = 0;

/** A tenant's past, read in pages over one connection. */
export class Archive {
  readonly #connection: Connection;
  readonly #tenantId: string;
  readonly #signal: AbortSignal;
  readonly #traits = new Map<string, Subject['tool']>();
  #pausedAt = 0;
  #pingedAt = Date.now();

  private constructor(connection: Connection, tenantId: string, signal: AbortSignal) {
    this.#connection = connection;
    this.#tenantId = tenantId;
    this.#signal = signal;
  }

  /** One reader at a time for a tenant, in whichever process, and few enough to leave the pool its connections. */
  static async read<Result>(
    database: Database,
    tenantId: string,
    signal: AbortSignal,
    work: (archive: Archive) => Promise<Result>,
  ): Promise<Result> {
    if (open >= MOST_AT_ONCE) throw new Problem('unavailable', 'Too many backtests are under way; try again shortly');
    open++;
    try {
      return await database.transaction(async (connection) => {
        const [lock] = await connection.rows<{ taken: boolean }>(
          'backtest_begin',
          `SELECT enter_tenant($1::uuid), set_config('jit', 'off', true),
             pg_try_advisory_xact_lock(hashtextextended('backtest ' || $1::uuid, 0)) AS taken`,
          [tenantId],
        );
        if (!lock?.taken) throw new Problem('in_use', 'Another backtest of this tenant is under way; wait for it');
        return work(new Archive(connection, tenantId, signal));
      });
    } finally {
      open--;
    }
  }

  /** Lets other requests in. The server ends a transaction that falls silent, and the lock would go with it. */
  async pauseIfDue(): Promise<void> {
    if (performance.now() - this.#pausedAt < SLICE_MS) return;
    await yieldToOthers();
    this.#pausedAt = performance.now();
    if (this.#signal.aborted) throw new Problem('unavailable', 'The backtest was stopped');
    if (Date.now() - this.#pingedAt < KEEP_ALIVE_MS) return;
    await this.#connection.rows('ping', 'SELECT 1');
    this.#pingedAt = Date.now();
  }

  /** The events of these types, run after run, of the runs that have changed since a time. */
  async *events(types: readonly EventType[], sinceMs: number, onlyWithUser = false): AsyncGenerator<ArchivedEvent[]> {
    for (let after: string | undefined = BEFORE_ALL; after;) {
      const values: unknown[] = [this.#tenantId, after, new Date(sinceMs), onlyWithUser];
      const ids = (await this.#connection.rows<{ id: string }>('backtest_runs', RUNS, values)).map(({ id }) => id);
      yield* this.#eventsOf(ids, types);
      after = ids[RUNS_PER_PAGE - 1];
    }
  }

  async *#eventsOf(runIds: string[], types: readonly EventType[]): AsyncGenerator<ArchivedEvent[]> {
    for (let [ids, seq] = [runIds, 0]; ids.length > 0;) {
      const rows = await this.#connection.rows<Row>('backtest_events', EVENTS, [ids, seq, types]);
      await this.pauseIfDue();
      yield rows.map((row) => ({ ...row, actor: '', data: parseData(row.data) }) as ArchivedEvent);
      const last = rows.at(-1);
      if (!last || (last.found === rows.length && last.found < EVENTS_PER_PAGE)) return;
      [ids, seq] = [ids.slice(ids.indexOf(last.runId)), last.seq];
    }
  }

  async traitsOf(name: string, version: number | undefined): Promise<Subject['tool']> {
    const key = `${name} ${version}`;
    const known = version === undefined ? BUILT_IN_TOOLS.get(name)?.traits : this.#traits.get(key);
    if (known) return known;
    const [row] = await this.#connection.rows<{ spec: string }>(
      'backtest_tool',
      `SELECT spec FROM resource_versions WHERE tenant_id = $1 AND kind = 'Tool' AND name = $2 AND version = $3`,
      [this.#tenantId, name, version],
    );
    if (!row || version === undefined) throw new Error(`The log names a tool that never was: ${key}`);
    const { traits } = defineTool({ ...(parseJson(row.spec) as ToolResource), version });
    this.#traits.set(key, traits);
    return traits;
  }

  async policyAt(name: string, revision: number): Promise<PolicyResource | undefined> {
    const [row] = await this.#connection.rows<{ spec: string | null }>(
      'backtest_policy',
      `SELECT spec FROM resource_versions WHERE tenant_id = $1 AND kind = 'Policy' AND name = $2 AND revision <= $3
       ORDER BY version DESC LIMIT 1`,
      [this.#tenantId, name, revision],
    );
    return row?.spec ? (parseJson(row.spec) as PolicyResource) : undefined;
  }
}
