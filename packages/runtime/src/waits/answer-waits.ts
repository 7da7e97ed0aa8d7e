import type { DecisionBody, ResolveBody, WaitView } from '@keelson/contracts';
import * as engine from '@keelson/engine';
import { requirePermission, type Caller } from '../access/caller.ts';
import { commandRun } from '../runs/amend-run.ts';
import { gateWorldOf } from '../runs/gate-world.ts';
import type { Runtime } from '../runtime.ts';

/** A reviewer speaks for themselves. A key that may run agents can pass on the word of an end user. */
function voterOf(caller: Caller, endUser?: { id: string }): engine.Voter {
  requirePermission(caller, endUser ? 'run' : 'decide');
  if (endUser) return { kind: 'user', by: { id: `user:${endUser.id}`, name: endUser.id }, userId: endUser.id };
  return { kind: 'reviewer', by: caller.principal, groups: caller.groups, aliases: caller.aliases };
}

async function answerWait(
  runtime: Runtime,
  caller: Caller,
  id: string,
  plan: Parameters<typeof commandRun>[3],
): Promise<WaitView> {
  return engine.viewWaitById(await commandRun(runtime, caller, engine.runIdOfWait(id), plan), id);
}

export function decideApproval(runtime: Runtime, caller: Caller, id: string, body: DecisionBody): Promise<WaitView> {
  const voter = voterOf(caller, body.onBehalfOf);
  return answerWait(runtime, caller, id, async (configuration, state) => {
    const world = await gateWorldOf(runtime, configuration, state);
    return (draft) => engine.decideApproval(draft, id, body, voter, world);
  });
}

export function claimApproval(runtime: Runtime, caller: Caller, id: string, keep: boolean): Promise<WaitView> {
  const voter = voterOf(caller);
  return answerWait(runtime, caller, id, () => (draft) => engine.claimApproval(draft, id, voter, keep));
}

export function resolveWait(runtime: Runtime, caller: Caller, id: string, body: ResolveBody): Promise<WaitView> {
  const { resolution, answer = '', onBehalfOf } = body;
  const voter = voterOf(caller, resolution ? undefined : onBehalfOf);
  return answerWait(runtime, caller, id, () => (draft) => {
    if (resolution) engine.settleUnknown(draft, id, { ...body, resolution }, voter.by);
    else engine.answerQuestion(draft, id, answer, voter);
  });
}
