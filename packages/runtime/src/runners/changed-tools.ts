import type { Offer, Signer } from '@keelson/contracts';
import * as engine from '@keelson/engine';
import type { Runtime } from '../runtime.ts';
import { turnBack } from './claims.ts';
import { differenceOf, serves } from './offers.ts';
import { amendCall, type OpenCall } from './open-call.ts';
import { runnersServing } from './presence.ts';

/** Once the change is accepted, the run moves to it. The call then does not leave, and the model proposes anew. */
function acceptanceOf({ configuration, run }: OpenCall, offer: Offer): ((draft: engine.Draft) => void) | undefined {
  if (!serves(offer, configuration.find('Tool', offer.name))) return undefined;
  const agent = configuration.require('Agent', run.state.lifecycle.run.agent);
  return (draft) => engine.repin(draft, { revision: configuration.revision, agent });
}

/** For a call that was judged as a tool which the runner's is not. It is left to a runner that has that tool. */
export async function holdCall(runtime: Runtime, call: OpenCall, offer: Offer, by: Signer): Promise<void> {
  const { tenantId, tool } = call.outgoing;
  if ((await runnersServing(runtime, tenantId, tool)).length > 0) return;
  const also = acceptanceOf(call, offer);
  const wait = { kind: 'tool_change', subject: by.name, difference: differenceOf(offer, tool) } as const;
  const text = `The runner ${by.name} has another definition of ${tool.name}, which has to be accepted`;
  await turnBack(runtime, call, { delivery: { status: 'deferred', text, wait: also ? undefined : wait }, by, also });
}

/** Lets a held call come before the gate again, if the change has been undone or accepted. */
export async function releaseCall(runtime: Runtime, call: OpenCall, offer: Offer): Promise<void> {
  const isUndone = serves(offer, call.outgoing.tool);
  const accept = isUndone ? undefined : acceptanceOf(call, offer);
  if (!isUndone && !accept) return;
  await amendCall(runtime, call, (draft) => {
    if (engine.waitById(draft.state, call.wait.id).status !== 'pending') return;
    accept?.(draft);
    engine.liftWait(draft, call.wait.id);
  });
}
