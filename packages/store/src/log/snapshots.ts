import type { Database } from '../database.ts';

const ENTER = 'SELECT enter_tenant($1)';

const READ = `SELECT state FROM run_snapshots WHERE run_id = $1 AND engine = $2`;

/** A run that has been erased meanwhile gets none. */
const WRITE = `
  INSERT INTO run_snapshots (tenant_id, run_id, engine, state) SELECT tenant_id, id, $2, $3 FROM runs WHERE id = $1
  ON CONFLICT (tenant_id, run_id) DO UPDATE SET taken_at = now(), engine = excluded.engine, state = excluded.state`;

/** The latest snapshot of each long run. One that another `engine` made is not read. */
export class Snapshots {
  readonly #database: Database;
  readonly #engine: string;

  constructor(database: Database, engine: string) {
    this.#database = database;
    this.#engine = engine;
  }

  async read(tenantId: string, runId: string): Promise<Buffer | undefined> {
    const [row] = await this.#query<{ state: Buffer }>(tenantId, 'read_snapshot', READ, [runId, this.#engine]);
    return row?.state;
  }

  async write(tenantId: string, runId: string, state: Buffer): Promise<void> {
    await this.#query(tenantId, 'write_snapshot', WRITE, [runId, this.#engine, state]);
  }

  async forgetOld(): Promise<void> {
    await this.#database.rows('forget_snapshots', 'SELECT forget_snapshots()');
  }

  #query<Row>(tenantId: string, name: string, text: string, values: unknown[]): Promise<Row[]> {
    return this.#database.transaction(async (connection) => {
      await connection.rows('enter_tenant', ENTER, [tenantId]);
      return connection.rows<Row>(name, text, values);
    });
  }
}
