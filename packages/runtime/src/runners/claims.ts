import { CAPS, Problem, type CallResultBody, type RunnerCall, type Signer, type WaitView } from '@keelson/contracts';
import * as engine from '@keelson/engine';
import { deliveryOfResult, type OutgoingCall } from '@keelson/tools';
import type { Caller } from '../access/caller.ts';
import { hidingTokens } from '../credentials/stored.ts';
import type { Runtime } from '../runtime.ts';
import { amendCall, loadCall, type OpenCall } from './open-call.ts';

const WITHDRAWN: engine.Delivery = { status: 'deferred', text: 'The call went back to the gate' };

/** Tells apart the runners that share a key. Whoever has that key can answer for any of them. */
export const claimantOf = ({ principal }: Caller, runner: { id: string; name: string }): Signer => ({
  id: `${principal.id}/${runner.id}`,
  name: runner.name,
});

export const isClaimantFor = ({ principal }: Caller, { id }: Signer): boolean => id.split('/')[0] === principal.id;

function viewCall(id: string, call: OutgoingCall, claimedAt: number): RunnerCall {
  const { runId, callId, agent, userId, tool, args, attempt, credential, callbackUrl } = call;
  return {
    id,
    runId,
    agent,
    userId,
    tool: tool.name,
    effect: tool.effect,
    args,
    attempt,
    idempotencyKey: `${runId}.${callId}`,
    timeoutMs: Math.max(0, Math.floor(claimedAt + tool.timeoutSeconds * 1000 - Date.now())),
    maxResultBytes: CAPS.runnerResultBytes,
    credential,
    callbackUrl,
  };
}

/** Ends the attempt of a call that nobody has claimed, without its leaving. */
export async function turnBack(runtime: Runtime, call: OpenCall, delivery: engine.Delivery, by: Signer): Promise<void> {
  const { id } = call.wait;
  await amendCall(runtime, call, (draft, world) => {
    if (engine.claimRunnerCall(draft, id, by, world)) engine.answerRunnerCall(draft, id, delivery, by, world);
  });
  await runtime.dispatcher.note(call.outgoing, delivery);
}

/** Gives nothing if the call may no longer leave, or lacks something that it needs. */
export async function claim(runtime: Runtime, call: OpenCall, by: Signer): Promise<RunnerCall | undefined> {
  const { wait, outgoing } = call;
  const prepared = await runtime.dispatcher.prepare(outgoing);
  if ('status' in prepared) {
    await turnBack(runtime, call, prepared, by);
    return undefined;
  }
  const state = await amendCall(runtime, call, (draft, world) => engine.claimRunnerCall(draft, wait.id, by, world));
  if (engine.waitById(state, wait.id).claim) return viewCall(wait.id, prepared, state.at);
  await runtime.dispatcher.note(outgoing, WITHDRAWN);
  return undefined;
}

/** A call that was claimed before, once more. Its time has run since the claim, which the engine keeps as `sendBy`. */
export async function repeatClaim(runtime: Runtime, { wait, outgoing }: OpenCall): Promise<RunnerCall | undefined> {
  const prepared = await runtime.dispatcher.prepare(outgoing);
  return 'status' in prepared ? undefined : viewCall(wait.id, prepared, outgoing.sendBy);
}

export async function claimCall(runtime: Runtime, caller: Caller, id: string): Promise<RunnerCall> {
  const claimed = await claim(runtime, await loadCall(runtime, caller, id), caller.principal);
  if (claimed) return claimed;
  throw new Problem('already_decided', 'The call may not leave as things stand, and has gone back to the gate');
}

async function deliveryOf(
  runtime: Runtime,
  { wait, outgoing }: OpenCall,
  body: CallResultBody,
): Promise<engine.Delivery> {
  const { dispatcher, files } = runtime;
  // What the claim handed out must not come back into the log.
  const prepared = await dispatcher.prepare(outgoing);
  const sent = await hidingTokens(runtime, 'status' in prepared ? outgoing : prepared);
  // A result that comes too late is only evidence.
  if (wait.status !== 'pending') return deliveryOfResult(sent, body);
  return dispatcher.review(sent, await deliveryOfResult(sent, body, files));
}

export async function answerCall(
  runtime: Runtime,
  caller: Caller,
  id: string,
  body: CallResultBody,
): Promise<WaitView> {
  const call = await loadCall(runtime, caller, id);
  const claimant = call.wait.claim?.by;
  const by = claimant && isClaimantFor(caller, claimant) ? claimant : caller.principal;
  const delivery = await deliveryOf(runtime, call, body);
  const state = await amendCall(runtime, call, (draft, world) =>
    engine.answerRunnerCall(draft, id, delivery, by, world),
  );
  const wait = engine.viewWaitById(state, id);
  if (wait.status === 'resolved') await runtime.dispatcher.note(call.outgoing, delivery);
  return wait;
}
