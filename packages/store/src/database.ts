import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { PrismaClient, type Prisma } from './generated/client.ts';

/** Prisma inside a transaction that sees one tenant's rows. */
export type TenantTables = Prisma.TransactionClient;

/** The pool, or one connection with an open transaction. */
export interface Queryable {
  /** A statement with a name is prepared once for each connection. */
  rows: <Row>(name: string, text: string, values?: unknown[]) => Promise<Row[]>;
}

/** The operator's own configuration is kept like a tenant's, under this id. */
export const PLATFORM_ID = '00000000-0000-0000-0000-000000000000';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;
const TRANSACTION_LIMITS = { maxWait: CONNECT_TIMEOUT_MS, timeout: 60_000 };

/** A frozen process must not keep its locks, so the server ends a transaction that falls silent. */
const SESSION = `SET ROLE keelson_app; SET idle_in_transaction_session_timeout = '10s'`;

/** Connection exceptions, rollbacks for concurrency, lack of resources, shutdowns, locks not had, silence. */
const PASSING_STATES = /^(08|40|53|57|55P03|25P03)/;
const BROKEN_CONNECTION =
  /connection|timeout exceeded|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|reach database|database system is|start a transaction|lock timeout/i;

/** Whether the same statement may work later. If it was a write, it may also have been carried out. */
export function isOutage(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return PASSING_STATES.test(error.code ?? '');
  return error instanceof Error && BROKEN_CONNECTION.test(`${(error as NodeJS.ErrnoException).code} ${error.message}`);
}

function queryable(client: pg.Pool | pg.PoolClient): Queryable {
  return {
    rows: async <Row>(name: string, text: string, values?: unknown[]) =>
      (await client.query({ name, text, values })).rows as Row[],
  };
}

/** Connections under a role that row-level security binds. Outside a tenant's scope they see no tenant's rows. */
export class Database implements Queryable {
  readonly rows: Queryable['rows'];
  readonly #pool: pg.Pool;
  readonly #prisma: PrismaClient;

  private constructor(url: string, logger: Logger, size: number) {
    this.#pool = new pg.Pool({
      connectionString: url,
      max: size,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      idleTimeoutMillis: 300_000,
      keepAlive: true,
      // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits this, though its types do not say so.
      onConnect: (client) => {
        // Whoever has the connection hears of a failure through its next statement.
        client.on('error', () => {});
        return client.query(SESSION);
      },
    });
    this.#pool.on('error', (error) => logger.warn({ reason: error.message }, 'An idle database connection was lost'));
    this.#prisma = new PrismaClient({ adapter: new PrismaPg(this.#pool) });
    this.rows = queryable(this.#pool).rows;
  }

  static async open(url: string, logger: Logger, size = POOL_SIZE): Promise<Database> {
    const database = new Database(url, logger, size);
    const [role] = await database.rows<{ unbound: boolean }>(
      'check_role',
      'SELECT rolsuper OR rolbypassrls AS unbound FROM pg_roles WHERE rolname = current_user',
    );
    if (role?.unbound === false) return database;
    await database.close();
    throw new Error('The role keelson_app can bypass row-level security; make it NOSUPERUSER NOBYPASSRLS');
  }

  inTenant<Result>(tenantId: string, work: (tables: TenantTables) => Promise<Result>): Promise<Result> {
    return this.#prisma.$transaction(async (tables) => {
      await tables.$executeRaw`SELECT enter_tenant(${tenantId}::uuid)`;
      return work(tables);
    }, TRANSACTION_LIMITS);
  }

  /**
   * Changes a tenant's configuration under its next revision. It waits for the commits under way, and every commit
   * after it that was decided under an older revision is refused. A change to the platform is one to every tenant.
   */
  reconfigure<Result>(
    tenantId: string,
    work: (tables: TenantTables, revision: number) => Promise<Result>,
  ): Promise<Result> {
    return this.inTenant(tenantId, async (tables) => {
      // Commits queue behind a change that waits, so it does not wait for long.
      await tables.$executeRaw`SET LOCAL lock_timeout = '5s'`;
      if (tenantId !== PLATFORM_ID)
        await tables.$executeRaw`SELECT pg_advisory_xact_lock_shared(tenant_lock(platform_id()))`;
      await tables.$executeRaw`SELECT pg_advisory_xact_lock(tenant_lock(${tenantId}::uuid))`;
      if (tenantId === PLATFORM_ID) await tables.$executeRaw`SELECT raise_all_revisions()`;
      const { revision } = await tables.tenant.update({
        where: { id: tenantId },
        data: { revision: { increment: 1 } },
      });
      return work(tables, revision);
    });
  }

  async transaction<Result>(work: (connection: Queryable) => Promise<Result>): Promise<Result> {
    const client = await this.#pool.connect();
    let broken = false;
    try {
      await client.query('BEGIN');
      const result = await work(queryable(client));
      await client.query('COMMIT');
      return result;
    } catch (error) {
      await client.query('ROLLBACK').catch(() => (broken = true));
      throw error;
    } finally {
      client.release(broken);
    }
  }

  async close(): Promise<void> {
    await this.#prisma.$disconnect();
    await this.#pool.end();
  }
}
