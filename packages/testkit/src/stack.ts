import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { freePort } from '@keelson/local';
import { createDatabase, type TestDatabase } from './database.ts';
import { ROOT } from './paths.ts';
import { Program, retryTakenPort, type Exit } from './program.ts';
import { startRedis, type TestRedis } from './redis.ts';

export type ServerProcess = Program & { url: string };

/** A variable set to `undefined` is left out. */
type Environment = NodeJS.ProcessEnv;

interface CliOptions {
  cwd?: string;
  input?: string;
}

const KEELSON = join(ROOT, 'apps', 'cli', 'bin', 'keelson.js');

/** A developer's own settings must not lead a test to their servers. */
const OWN_SETTING = /^(KEELSON_|DATABASE_URL$|REDIS_URL$|FORCE_COLOR$)/;

async function answersReady(url: string): Promise<boolean> {
  const response = await fetch(`${url}/readyz`, { signal: AbortSignal.timeout(5_000) });
  await response.arrayBuffer();
  return response.ok;
}

/** Real processes of the built product, on a database of their own. */
export class Stack {
  readonly operatorKey: string = randomBytes(24).toString('hex');
  /** What every process of the stack is started with. */
  readonly env: Environment;
  readonly database: TestDatabase;
  readonly redis: TestRedis | undefined;
  readonly query: TestDatabase['query'];
  readonly #programs: Program[] = [];

  constructor(database: TestDatabase, redis: TestRedis | undefined, env: Environment) {
    this.database = database;
    this.redis = redis;
    this.query = database.query;
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OWN_SETTING.test(name))),
      NO_COLOR: '1',
      DATABASE_URL: database.url,
      REDIS_URL: redis?.url,
      KEELSON_OPERATOR_KEY: this.operatorKey,
      KEELSON_SECRET_KEY: randomBytes(32).toString('base64'),
      KEELSON_EGRESS_ALLOW: '127.0.0.1',
      ...env,
    };
  }

  start(role: 'all' | 'api' | 'worker', env?: Environment): Promise<ServerProcess> {
    return retryTakenPort(async () => {
      const port = await freePort();
      const url = `http://127.0.0.1:${port}`;
      const server = this.spawn(['serve', '--role', role, '--host', '127.0.0.1', '--port', `${port}`], env);
      await server.until(() => answersReady(url));
      return Object.assign(server, { url });
    });
  }

  /** Starts any `keelson` command, and leaves it running. */
  spawn(args: string[], env?: Environment, options?: CliOptions): Program {
    const program = new Program(process.execPath, [KEELSON, ...args], { ...options, env: { ...this.env, ...env } });
    this.#programs.push(program);
    return program;
  }

  cli(args: string[], env?: Environment, options?: CliOptions): Promise<Exit> {
    return this.spawn(args, env, options).exited;
  }

  async stop(): Promise<void> {
    await Promise.all(this.#programs.map((program) => program.kill()));
    await Promise.all([this.redis?.stop(), this.database.drop()]);
  }
}

export async function startStack(
  options: { redis?: boolean; env?: Environment; postgres?: string } = {},
): Promise<Stack> {
  const database = await createDatabase(options.postgres);
  return new Stack(database, options.redis ? await startRedis() : undefined, options.env ?? {});
}
