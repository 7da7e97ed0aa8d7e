import { stringifyJson, type ErasureBody, type ErasureResult } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import type { Runtime } from '../runtime.ts';
import { eraseFamilies } from './erase-runs.ts';
import { removeUserTraces } from './traces.ts';

const ROOTS_AT_A_TIME = 100;

/** With the tenant's commits held off, so that no run of the user starts or spends while their sums are moved. */
function forgetUser({ database }: Runtime, caller: Caller, endUser: string, runs: number): Promise<boolean> {
  return database.reconfigure(caller.tenantId, async (tables) => {
    if ((await tables.run.count({ where: { endUser } })) > 0) return false;
    await removeUserTraces(tables, endUser);
    await recordChange(tables, caller, { action: 'end_user.erased', target: 'EndUser', detail: { runs } });
    return true;
  });
}

/** Safe to repeat: one that was cut short goes on where it stopped. */
export async function eraseEndUser(runtime: Runtime, caller: Caller, { user }: ErasureBody): Promise<ErasureResult> {
  const endUser = stringifyJson(user);
  for (let runs = 0; ;) {
    const rows = await runtime.database.inTenant(caller.tenantId, (tables) =>
      tables.run.findMany({ where: { endUser }, select: { id: true }, take: ROOTS_AT_A_TIME }),
    );
    const roots = rows.map(({ id }) => id);
    if (roots.length > 0) runs += await eraseFamilies(runtime, caller, roots, 'end_user');
    else if (await forgetUser(runtime, caller, endUser, runs)) return { runs };
  }
}
