import { messageOf } from '@keelson/contracts';
import type { Auth } from 'better-auth';
import pg from 'pg';
import type { Runtime } from '../runtime.ts';
import { openLibrary, openOidc, type Library } from './library.ts';
import { Throttle } from './throttle.ts';

/** All that signing in needs beyond the runtime. */
export interface Desk {
  library: Library;
  throttle: Throttle;
  oidc(): Auth | undefined;
  close(): Promise<void>;
}

const POOL_SIZE = 4;
const CONNECT_TIMEOUT_MS = 10_000;
const SWEEP_MS = 3_600_000;

function openPool({ settings, logger }: Runtime): pg.Pool {
  const pool = new pg.Pool({
    connectionString: settings.databaseUrl,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: 300_000,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits this, though its types do not say so.
    onConnect: (client) => client.on('error', () => {}).query('SET ROLE keelson_sessions'),
  });
  return pool.on('error', (error) => logger.warn({ reason: error.message }, 'An idle database connection was lost'));
}

export async function openDesk(runtime: Runtime): Promise<Desk> {
  const { settings, database, logger } = runtime;
  const pool = openPool(runtime);
  const library = await openLibrary(runtime, pool);
  const sweep = (): void =>
    void database
      .rows('forget_sign_ins', 'SELECT forget_sign_ins()')
      .catch((error: unknown) => logger.warn({ reason: messageOf(error) }, 'Expired sessions were not removed'));
  const timer = setInterval(sweep, SWEEP_MS).unref();
  sweep();
  let oidc: Auth | undefined;
  return {
    library,
    throttle: new Throttle(pool),
    oidc: () => (oidc ??= settings.oidc && openOidc(runtime, pool, settings.oidc)),
    close() {
      clearInterval(timer);
      return pool.end();
    },
  };
}
