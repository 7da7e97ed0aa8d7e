import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { startProxy, type Proxy } from '../proxy.ts';
import { startRedis, type TestRedis } from '../redis.ts';

/** A Redis of its own, which comes back empty. */
export class RedisQueue {
  readonly proxy: Proxy;
  #server: TestRedis;

  private constructor(server: TestRedis, proxy: Proxy) {
    this.#server = server;
    this.proxy = proxy;
  }

  static async start(): Promise<RedisQueue> {
    const server = await startRedis();
    return new RedisQueue(server, await startProxy(server.url));
  }

  async flush(): Promise<void> {
    const client = new Redis(this.#server.url);
    await client.flushall().finally(() => client.disconnect());
  }

  async stopFor(downtimeMs: number): Promise<void> {
    this.proxy.redirect(undefined);
    await this.#server.stop();
    await sleep(downtimeMs);
    this.#server = await startRedis();
    this.proxy.redirect(this.#server.url);
  }

  async stop(): Promise<void> {
    await Promise.all([this.proxy.stop(), this.#server.stop()]);
  }
}
