import { parseJson, Problem, stringifyJson, type WaitView } from '@keelson/contracts';
import { liftWait, PLATFORM_ACTOR, runIdOfWait, type Draft } from '@keelson/engine';
import type { Commit, TenantTables } from '@keelson/store';
import { tellRun } from '../runs/amend-run.ts';
import { quoted } from '../runs/filters.ts';
import type { Runtime } from '../runtime.ts';
import { findCredential, statusOf, type Owner } from './stored.ts';

// A wait and its credential may be committed at the same moment. Each looks for the other after its own commit, so
// the later one always finds the earlier.

export type Authorization = { waitId: string; endUser: string; service: string };

async function lift(runtime: Runtime, tenantId: string, waitId: string, actor: string): Promise<void> {
  try {
    await tellRun(runtime, tenantId, runIdOfWait(waitId), actor, () => (draft) => liftWait(draft, waitId));
  } catch (error) {
    // The run has been erased.
    if (!(error instanceof Problem && error.code === 'not_found')) throw error;
  }
}

export async function liftWaitsFor(runtime: Runtime, owner: Owner, actor: string): Promise<void> {
  const { tenantId, endUser, service } = owner;
  const rows = await runtime.database.inTenant(tenantId, (tables) =>
    tables.wait.findMany({ where: { tenantId, endUser, kind: 'authorization', status: 'pending' } }),
  );
  for (const { id, view } of rows) {
    if ((parseJson(view) as WaitView).subject === service) await lift(runtime, tenantId, id, actor);
  }
}

/** The outbox rows that have each new `authorization` wait look for its credential once more. */
export function newAuthorizations({ events, state }: Draft): Commit['outbox'] {
  return events.flatMap(({ type, data }) => {
    if (type !== 'wait.opened' || data.kind !== 'authorization') return [];
    const endUser = quoted(state.lifecycle.run.user?.id);
    return { topic: 'authorization', payload: stringifyJson({ waitId: data.waitId, endUser, service: data.subject }) };
  });
}

export async function liftIfStored(
  runtime: Runtime,
  tables: TenantTables,
  tenantId: string,
  { waitId, endUser, service }: Authorization,
): Promise<void> {
  const credential = await findCredential(tables, { tenantId, endUser, service });
  if (credential && statusOf(credential) === 'active') await lift(runtime, tenantId, waitId, PLATFORM_ACTOR);
}
