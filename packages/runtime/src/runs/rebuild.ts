import { CAPS, type TenantView } from '@keelson/contracts';
import { fold } from '@keelson/engine';
import { Database, decode, findBreak, migrate, reproject, type Commit, type StoredEvent } from '@keelson/store';
import { listTenants } from '../access/tenants.ts';
import { createLogger } from '../runtime.ts';
import { newRun } from './loaded-run.ts';
import { project } from './projection.ts';

export interface Rebuilt {
  tenant: TenantView;
  runs: number;
}

function projectLog(runId: string, stored: StoredEvent[]): Commit {
  const { state: before, head } = newRun(runId);
  const broken = findBreak(head, stored);
  if (broken)
    throw new Error(`The hash chain of the run ${runId} breaks at event ${broken.seq}; its tenant was left as it was`);
  const events = stored.map(decode);
  return project({ before, state: fold(before, events), events, now: Date.now() });
}

/** Makes runs, waits and the ledger anew from the log, tenant by tenant. It sends nothing, and workers may keep running. */
export async function* rebuild(databaseUrl: string, migrations: string, onlyTenant?: string): AsyncGenerator<Rebuilt> {
  await migrate(databaseUrl, migrations);
  const database = await Database.open(databaseUrl, createLogger('error'));
  try {
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await listTenants({ database }, { limit: CAPS.pageSize, cursor });
      for (const tenant of page.items.filter(({ id }) => id === (onlyTenant ?? id))) {
        yield { tenant, runs: await reproject(database, tenant.id, projectLog) };
      }
      cursor = page.nextCursor;
    }
  } finally {
    await database.close();
  }
}
