import { Problem } from '@keelson/contracts';
import * as engine from '@keelson/engine';
import type { OutgoingCall } from '@keelson/tools';
import { mayServe, type Caller } from '../access/caller.ts';
import type { Configuration } from '../resources/configuration.ts';
import { amendRun } from '../runs/amend-run.ts';
import { gateWorldOf } from '../runs/gate-world.ts';
import { loadRun, type LoadedRun } from '../runs/loaded-run.ts';
import type { Runtime } from '../runtime.ts';
import { outgoingCall } from '../tools/outgoing-call.ts';

/** A call to a runner's tool, as it stood when a caller who may serve it looked. */
export interface OpenCall {
  actor: string;
  run: LoadedRun;
  configuration: Configuration;
  wait: ReturnType<typeof engine.waitById>;
  outgoing: OutgoingCall;
}

/** A runner hears of a cancel through its poll. */
const NEVER = new AbortController().signal;

export async function loadCall(runtime: Runtime, caller: Caller, waitId: string): Promise<OpenCall> {
  const { tenantId, revision, principal } = caller;
  const run = await loadRun(runtime, caller, engine.runIdOfWait(waitId));
  const wait = engine.waitById(run.state, waitId);
  if (!mayServe(caller, wait.tool ?? '')) throw new Problem('not_found', 'There is no such wait');
  const { run: facts, invocation } = run.state.lifecycle;
  const definition = (await runtime.configurations.at(tenantId, invocation.revision)).definitionOf(facts.agent);
  if (wait.callId === null || !definition.toolNamed(wait.tool ?? '')?.resource?.runner)
    throw new Problem('invalid_request', "This wait is not about a call to a runner's tool");
  if (!engine.findCall(run.state, wait.callId)) throw new Problem('already_decided', 'The run has gone past this call');

  const configuration = await runtime.configurations.at(tenantId, revision);
  const outgoing = outgoingCall(
    run.state,
    wait.callId,
    { tenantId, definition, secrets: configuration.secrets },
    NEVER,
  );
  // An offer counts as an attempt only once it is claimed.
  if (!wait.claim) outgoing.attempt += 1;
  return { actor: engine.principalActor(principal.id), run, configuration, wait, outgoing };
}

type Command = (draft: engine.Draft, world: engine.GateWorld & Pick<engine.World, 'switches'>) => void;

export function amendCall(runtime: Runtime, call: OpenCall, command: Command): Promise<engine.RunState> {
  return amendRun(runtime, call, async (configuration, state) => {
    const world = { ...(await gateWorldOf(runtime, configuration, state)), switches: configuration.switches };
    return (draft) => command(draft, world);
  });
}
