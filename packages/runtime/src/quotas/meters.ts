import type { Quota } from '@keelson/contracts';
import type { Database } from '@keelson/store';
import { LRUCache } from 'lru-cache';
import type { Configuration } from '../resources/configuration.ts';
import { Backlog } from './backlog.ts';
import { RequestMeter } from './request-meter.ts';

interface TenantMeters {
  quota: Quota;
  requests: RequestMeter;
  backlog: Backlog;
}

const REPORT = 'SELECT report_requests($1, $2, $3, $4) AS level';

/** What this process knows of how each tenant stands against its quota. */
export class Meters {
  readonly #database: Database;
  readonly #tenants = new LRUCache<string, TenantMeters>({ max: 10_000 });

  constructor(database: Database) {
    this.#database = database;
  }

  of({ tenantId, quota }: Configuration): TenantMeters {
    const known = this.#tenants.get(tenantId);
    if (known?.quota.requestsPerSecond === quota.requestsPerSecond && known.quota.backlog === quota.backlog)
      return known;
    const meters = this.#open(tenantId, quota);
    this.#tenants.set(tenantId, meters);
    return meters;
  }

  #open(tenantId: string, quota: Quota): TenantMeters {
    const { requestsPerSecond: rate, backlog: limit } = quota;
    const report = async (admitted: number, lag: number): Promise<number> => {
      const [row] = await this.#database.rows<{ level: number }>('report_requests', REPORT, [
        tenantId,
        admitted,
        rate,
        lag,
      ]);
      return row?.level ?? rate;
    };
    const where = { tenantId, status: { in: ['queued', 'running'] } };
    const count = (): Promise<number> => this.#database.inTenant(tenantId, (tables) => tables.run.count({ where }));
    return { quota, requests: new RequestMeter(rate, report), backlog: new Backlog(limit, count) };
  }
}
