import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres, type LocalPostgres } from '@keelson/local';
import { createOwner, serverFolder } from '../database.ts';
import { startPostgresProxy, type PostgresProxy } from '../postgres-proxy.ts';
import type { Exit } from '../program.ts';

const launch = (directory: string): Promise<LocalPostgres> =>
  startPostgres({ directory, settings: { max_connections: 200 } });

/** A PostgreSQL of its own. Each client reaches it through a proxy, which follows it across restarts. */
export class Postgres {
  readonly #proxies: PostgresProxy[] = [];
  readonly #directory: string;
  #server: LocalPostgres;
  /** Resolves once the latest crash is over. */
  #recovered: Promise<void> = Promise.resolve();

  private constructor(directory: string, server: LocalPostgres) {
    this.#directory = directory;
    this.#server = server;
  }

  static async start(): Promise<Postgres> {
    const directory = await serverFolder('keelson-chaos-');
    const server = await launch(directory);
    await createOwner(server.url);
    return new Postgres(directory, server);
  }

  async openProxy(): Promise<PostgresProxy> {
    const proxy = await startPostgresProxy(this.#server.url);
    this.#proxies.push(proxy);
    return proxy;
  }

  crashFor(downtimeMs: number): Promise<void> {
    return (this.#recovered = this.#crash(downtimeMs));
  }

  /** A process that loses its database while it starts gives up, so this tries again, as a supervisor would. */
  async supervise<Started>(start: () => Promise<Started>): Promise<Started> {
    const recovered = this.#recovered;
    await recovered;
    try {
      return await start();
    } catch (error) {
      const gaveUp = ((error as Error).cause as Exit | undefined)?.signal === null;
      if (!gaveUp || this.#recovered === recovered) throw error;
      return this.supervise(start);
    }
  }

  async stop(): Promise<void> {
    await Promise.all(this.#proxies.map((proxy) => proxy.stop()));
    await this.#server.stop('immediate');
    await rm(this.#directory, { recursive: true, force: true });
  }

  async #crash(downtimeMs: number): Promise<void> {
    const stopped = this.#server.stop('immediate');
    for (const proxy of this.#proxies) proxy.redirect(undefined);
    await stopped;
    await sleep(downtimeMs);
    this.#server = await launch(this.#directory);
    for (const proxy of this.#proxies) proxy.redirect(this.#server.url);
  }
}
