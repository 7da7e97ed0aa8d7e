import { hash } from 'node:crypto';
import { Problem } from '@keelson/contracts';
import ipaddr from 'ipaddr.js';
import type pg from 'pg';
import { RateLimiterPostgres } from 'rate-limiter-flexible';

/** What is counted. One client runs out of tries at an address long before the address is closed to its owner. */
const TRIES = { client: 100, pair: 10, address: 50, mail: 3 };

type Counter = keyof typeof TRIES;

const WINDOW_SECONDS = 15 * 60;

/** Whoever has one IPv6 address has the whole /64. */
function networkOf(ip: string): string {
  if (!ipaddr.isValid(ip)) return 'unknown';
  return ipaddr.process(ip).toByteArray().slice(0, 8).join('.');
}

/** Counts tries in the database, so that all processes share the count. */
export class Throttle {
  readonly #counts: RateLimiterPostgres;

  constructor(pool: pg.Pool) {
    this.#counts = new RateLimiterPostgres({
      storeClient: pool,
      storeType: 'pool',
      tableName: 'sign_in_attempts',
      tableCreated: true,
      clearExpiredByTimeout: false,
      points: Math.max(...Object.values(TRIES)),
      duration: WINDOW_SECONDS,
    });
  }

  /** Counts before the try, so that tries at the same moment cannot all get in. */
  async count(ip: string, address: string, counters: Counter[] = ['client', 'pair', 'address']): Promise<void> {
    for (const counter of counters) {
      const { consumedPoints, msBeforeNext } = await this.#counts.penalty(keyOf(counter, ip, address));
      if (consumedPoints <= TRIES[counter]) continue;
      const minutes = Math.max(1, Math.ceil(msBeforeNext / 60_000));
      throw new Problem('too_many_attempts', `Too many attempts. Try again in ${minutes} min`);
    }
  }

  async refund(ip: string, address: string, counters: Counter[]): Promise<void> {
    await Promise.all(counters.map((counter) => this.#counts.reward(keyOf(counter, ip, address))));
  }
}

function keyOf(counter: Counter, ip: string, address: string): string {
  const subject = { client: networkOf(ip), pair: `${networkOf(ip)} ${address}`, address, mail: address }[counter];
  return `${counter} ${hash('sha256', subject)}`;
}
