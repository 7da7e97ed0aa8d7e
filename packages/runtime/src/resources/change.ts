import type { TenantTables } from '@keelson/store';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import type { Configuration } from './configuration.ts';

export interface Plan<Result> {
  result: Result;
  /** Absent if there is nothing to change. */
  write?: (tables: TenantTables, revision: number) => Promise<void>;
}

class Overtaken extends Error {}

/**
 * Plans a change without any lock, since checks can be slow and the tenant's commits wait for that lock.
 * If another change comes first, this one is planned again on top of it.
 */
export async function changeConfiguration<Result>(
  { database, configurations }: Runtime,
  { tenantId, revision: seen }: Caller,
  plan: (configuration: Configuration) => Plan<Result> | Promise<Plan<Result>>,
): Promise<Result> {
  for (let basis = await configurations.at(tenantId, seen); ; basis = await configurations.latest(tenantId)) {
    const { result, write } = await plan(basis);
    if (!write) return result;
    const expected = basis.revision + 1;
    try {
      await database.reconfigure(tenantId, (tables, revision) => {
        if (revision !== expected) throw new Overtaken();
        return write(tables, revision);
      });
      return result;
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
}
