import { Problem } from '@keelson/contracts';
import { OWN_WORDS, type Delivery } from '@keelson/engine';
import type { Prisma } from '@keelson/store';
import type { OutgoingCall } from '@keelson/tools';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import type { Runtime } from '../runtime.ts';
import type { Guard } from '../tools/guard.ts';
import { recall, reuse, type Earlier, type Recalled } from './reuse.ts';

type Holder = Prisma.ActionModel;
type Claim = Earlier & { action: string };

const LOOK_AGAIN_MS = 200;

const WITHHELD = {
  text: "The first result is withheld, because it is another end user's or has been erased.",
  provenance: OWN_WORDS,
  reused: { from: 'duplicate' },
} as const;

/** A firm error, which no retry or fallback follows. */
const refuseUnsettled = ({ action }: Holder): Delivery => ({
  status: 'finished',
  outcome: 'error',
  text: `The call was not sent. An earlier call for the same action may have taken effect, and its run ended before that was known. If it did not, an admin can free the action ${action}.`,
  provenance: OWN_WORDS,
});

/** Whether nothing will ever say what became of the action. An exhausted run can be resumed. */
function isAbandoned({ wasDone }: Holder, recalled: Recalled | undefined): boolean {
  if (!recalled) return !wasDone;
  const { outcome } = recalled.run.lifecycle;
  return recalled.fate.state === 'unknown' && outcome !== null && outcome.status !== 'exhausted';
}

/** Gives the call that has the action, which is this one if none had it, or if the one `from` still did. */
function take({ database }: Runtime, claim: Claim, from: Holder | undefined): Promise<Holder | null> {
  const { tenantId, action } = claim;
  return database.inTenant(tenantId, async (tables) => {
    if (from) await tables.action.updateMany({ where: from, data: { ...claim, wasDone: false } });
    else await tables.action.createMany({ data: claim, skipDuplicates: true });
    return tables.action.findUnique({ where: { tenantId_action: { tenantId, action } } });
  });
}

/** What a duplicate gets in place of being sent, or nothing if the holder has left no effect. */
async function answerFrom(runtime: Runtime, call: OutgoingCall, holder: Holder): Promise<Delivery | undefined> {
  const recalled = await recall(runtime, holder);
  if (isAbandoned(holder, recalled)) return refuseUnsettled(holder);
  if (!recalled) return { status: 'finished', outcome: 'ok', ...WITHHELD };
  const { run, fate } = recalled;
  const { runId, callId } = holder;
  const isOwn = run.lifecycle.run.user?.id === call.userId;
  if (fate.state === 'void') return undefined;
  if (fate.state === 'done') {
    if (isOwn) return reuse(runtime, call, fate.end, { from: 'duplicate', runId, callId });
    return fate.end.accepted ? { status: 'accepted', ...WITHHELD } : { status: 'finished', outcome: 'ok', ...WITHHELD };
  }
  const text = `Waiting for the outcome of the same action in ${isOwn ? `the run ${runId}` : 'another run'}`;
  return { status: 'deferred', text, retryAfterMs: LOOK_AGAIN_MS };
}

/** A void call never acts again, so its action can be taken over with no lock on its run. */
async function admit(runtime: Runtime, call: OutgoingCall, claim: Claim): Promise<Delivery | undefined> {
  for (let voided: Holder | undefined; ;) {
    const holder: Holder | null = await take(runtime, claim, voided);
    if (holder?.runId === claim.runId && holder.callId === claim.callId) return undefined;
    const answer = holder && (await answerFrom(runtime, call, holder));
    if (answer) return answer;
    voided = holder ?? undefined;
  }
}

/** A fallback needs the right to the action of the call that it stands in for, as well as to its own. */
export function dedupeGuard(runtime: Runtime): Guard {
  return {
    applies: ({ action, inPlaceOf }) => (action ?? inPlaceOf?.action) !== undefined,
    async admit(call) {
      const { tenantId, runId, inPlaceOf } = call;
      for (const { action, callId } of inPlaceOf ? [inPlaceOf, call] : [call]) {
        const answer = action !== undefined && (await admit(runtime, call, { tenantId, action, runId, callId }));
        if (answer) return answer;
      }
      return undefined;
    },
  };
}

/** Before ended runs are erased: frees their void actions, and notes which were done. The keys stay taken. */
export async function settleActions(runtime: Runtime, tenantId: string, runIds: string[]): Promise<void> {
  const { database } = runtime;
  const holders = await database.inTenant(tenantId, (tables) =>
    tables.action.findMany({ where: { tenantId, runId: { in: runIds } } }),
  );
  for (const holder of holders) {
    const state = (await recall(runtime, holder))?.fate.state;
    if (state === 'void') await database.inTenant(tenantId, (tables) => tables.action.deleteMany({ where: holder }));
    if (state === 'done')
      await database.inTenant(tenantId, (tables) =>
        tables.action.updateMany({ where: holder, data: { wasDone: true } }),
      );
  }
}

/** Takes a person's word that an action did not happen, where its run is no longer there to be told. */
export async function freeAction(runtime: Runtime, caller: Caller, action: string): Promise<void> {
  const { database } = runtime;
  const { tenantId } = caller;
  const holder = await database.inTenant(tenantId, (tables) =>
    tables.action.findFirst({ where: { tenantId, action } }),
  );
  if (!holder) throw new Problem('not_found', 'There is no such action');
  const { runId, callId } = holder;
  if (!isAbandoned(holder, await recall(runtime, holder)))
    throw new Problem('in_use', `The run ${runId} says what became of this action, or still can`);
  await database.inTenant(tenantId, async (tables) => {
    const { count } = await tables.action.deleteMany({ where: holder });
    if (count > 0)
      await recordChange(tables, caller, { action: 'action.freed', target: `Run/${runId}`, detail: { callId } });
  });
}
