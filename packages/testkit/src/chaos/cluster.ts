import { createDatabase } from '../database.ts';
import { Stack } from '../stack.ts';
import { Postgres } from './postgres.ts';
import { RedisQueue } from './redis-queue.ts';
import { Server } from './server.ts';

export const QUEUES = ['postgres', 'redis'] as const;
export type Queue = (typeof QUEUES)[number];

export type Role = 'api' | 'worker';

/** Short, so that many faults fit in a few minutes. */
export const LEASE_MS = 2000;

/** A process of both roles has this many workers' room. With less it is nearly always full, and seats no run. */
const ROOM_FOR_SEATS = 20;

/**
 * Two API processes and three workers. One API process is a worker as well, and is listed under both roles. Faults can
 * reach nothing but what this has started.
 */
export interface Cluster extends Record<Role, Server[]> {
  postgres: Postgres;
  redis: RedisQueue | undefined;
  stack: Stack;
  servers: Server[];
  stop(): Promise<void>;
}

/** Starts the database and the queue. Each of the servers has yet to be started. */
export async function openCluster(queue: Queue, runsPerWorker: number): Promise<Cluster> {
  const redis = queue === 'redis' ? await RedisQueue.start() : undefined;
  const postgres = await Postgres.start();
  const database = await createDatabase((await postgres.openProxy()).url);
  const stack = new Stack(database, undefined, {
    REDIS_URL: redis?.proxy.url,
    KEELSON_LEASE_SECONDS: `${LEASE_MS / 1000}`,
  });
  const serverFor = async (role: Role | 'all', number: number): Promise<Server> => {
    const proxy = await postgres.openProxy();
    const DATABASE_URL = Object.assign(new URL(database.url), { port: new URL(proxy.url).port }).href;
    const env = { DATABASE_URL, KEELSON_CONCURRENCY: `${runsPerWorker * (role === 'all' ? ROOM_FOR_SEATS : 1)}` };
    return new Server(`${role} ${number}`, proxy, () => postgres.supervise(() => stack.start(role, env)));
  };
  const [both, api] = await Promise.all([serverFor('all', 1), serverFor('api', 2)]);
  const workers = await Promise.all([1, 2, 3].map((number) => serverFor('worker', number)));
  const stop = (): Promise<void> => stack.stop().finally(() => Promise.all([postgres.stop(), redis?.stop()]));
  return {
    postgres,
    redis,
    stack,
    api: [both, api],
    worker: [both, ...workers],
    servers: [both, api, ...workers],
    stop,
  };
}
