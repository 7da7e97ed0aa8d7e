import {
  Problem,
  stringifyJson,
  type KillSwitch,
  type KillSwitchBody,
  type Page,
  type PageQuery,
} from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { pageOf, uuidCursor } from '../pages.ts';
import { changeConfiguration } from '../resources/change.ts';
import type { Runtime } from '../runtime.ts';

const KIND_OF = { agent: 'Agent', tool: 'Tool', model: 'Model' } as const;

/** Once this is answered, no request or call that the switch covers is committed. */
export async function setKillSwitch(
  { database, configurations }: Runtime,
  caller: Caller,
  id: string,
  body: KillSwitchBody,
): Promise<KillSwitch> {
  const { tenantId } = caller;
  const { scope, name = '' } = body;
  const view = { id, ...body, by: caller.principal.name, createdAt: new Date().toISOString() };
  const current = await configurations.at(tenantId, caller.revision);
  await database.reconfigure(tenantId, async (tables) => {
    // A misspelt name would stop nothing. One that was deleted may still be pinned by a run.
    if (
      scope !== 'tenant' &&
      !(await tables.resourceVersion.findFirst({ where: { tenantId, kind: KIND_OF[scope], name } }))
    ) {
      current.require(KIND_OF[scope], name);
    }
    await tables.killSwitch.createMany({ data: [{ tenantId, id, view: stringifyJson(view) }], skipDuplicates: true });
    await recordChange(tables, caller, { action: 'kill_switch.set', target: `KillSwitch/${id}`, detail: body });
  });
  return view;
}

export async function liftKillSwitch(runtime: Runtime, caller: Caller, id: string): Promise<void> {
  await changeConfiguration(runtime, caller, ({ switches }) => {
    const lifted = switches.find((on) => on.id === id);
    if (!lifted) throw new Problem('not_found', 'There is no such kill switch');
    return {
      result: undefined,
      async write(tables): Promise<void> {
        await tables.killSwitch.deleteMany({ where: { tenantId: caller.tenantId, id } });
        await tables.$executeRaw`SELECT wake_parked_runs()`;
        const detail = { scope: lifted.scope, name: lifted.name };
        await recordChange(tables, caller, { action: 'kill_switch.lifted', target: `KillSwitch/${id}`, detail });
      },
    };
  });
  runtime.doorbells.turns.ring();
}

export async function listKillSwitches(
  { configurations }: Runtime,
  { tenantId, revision }: Caller,
  { limit, cursor }: PageQuery,
): Promise<Page<KillSwitch>> {
  const after = uuidCursor(cursor) ?? '';
  const { switches } = await configurations.at(tenantId, revision);
  return pageOf(
    switches.filter(({ id }) => id > after),
    limit,
    ({ id }) => id,
  );
}
