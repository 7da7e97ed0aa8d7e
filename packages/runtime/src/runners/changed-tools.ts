import type { Offer, Signer } from '@keelson/contracts';
import { liftWait } from '@keelson/engine';
import type { Runtime } from '../runtime.ts';
import { turnBack } from './claims.ts';
import { differenceOf, serves } from './offers.ts';
import { amendCall, type OpenCall } from './open-call.ts';
import { runnersServing } from './presence.ts';

/**
 * Holds a call that was judged as a tool which the runner's is not, unless another runner has that tool.
 * Like any held call, it is let go when the Tool has a new version.
 */
export async function holdCall(runtime: Runtime, call: OpenCall, offer: Offer, by: Signer): Promise<void> {
  const { tenantId, tool } = call.outgoing;
  if ((await runnersServing(runtime, tenantId, tool)).length > 0) return;
  const wait = { kind: 'tool_change', subject: by.name, difference: differenceOf(offer, tool) } as const;
  const text = `The runner ${by.name} has another definition of ${tool.name}`;
  await turnBack(runtime, call, { status: 'deferred', text, wait }, by);
}

/** Lets a held call come before the gate again, if this runner has its tool as it was judged. */
export async function releaseCall(runtime: Runtime, call: OpenCall, offer: Offer): Promise<void> {
  if (serves(offer, call.outgoing.tool)) await amendCall(runtime, call, (draft) => liftWait(draft, call.wait.id));
}
