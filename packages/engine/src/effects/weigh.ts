import type { Purpose } from '@keelson/contracts';
import type { Call } from '../calls/call.ts';
import { finishCall } from '../calls/finish.ts';
import { hasNews } from '../calls/order.ts';
import { callById } from '../calls/state.ts';
import type { Draft } from '../draft.ts';
import { closeWait } from '../waits/close.ts';
import type { GateWorld } from '../world.ts';
import { weighConfirmation } from './confirmation.ts';
import { weighFallback } from './fallback.ts';
import { weighCallback, weighPoll } from './jobs.ts';
import { weighPrecondition, weighReread } from './preconditions.ts';
import { weighPreview } from './preview.ts';
import { weighReadBack } from './read-back.ts';
import { weighReconciliation } from './reconcile.ts';

/** Each records a `tool.checked`, and what follows from it. */
type Weigh = (draft: Draft, call: Call, heard: Call, world: GateWorld) => void;

const WEIGHERS: Record<Exclude<Purpose, 'compensation'>, Weigh> = {
  precondition: weighPrecondition,
  reread: weighReread,
  confirmation: weighConfirmation,
  preview: weighPreview,
  poll: weighPoll,
  reconcile: weighReconciliation,
  read_back: weighReadBack,
  fallback: weighFallback,
};

function drop(draft: Draft, { id }: Call): void {
  for (const wait of draft.state.waits.open) if (wait.callId === id) closeWait(draft, wait, 'withdrawn');
  finishCall(draft, callById(draft.state, id), { outcome: 'cancelled', result: 'Its answer was no longer needed.' });
}

/** Acts on what follow-ups and callbacks have brought. */
export function weighNews(draft: Draft, world: GateWorld): void {
  const next = (): Call | undefined => draft.state.calls.current.find((call) => hasNews(draft.state, call));
  for (let call = next(); call; call = next()) {
    const {
      followUp,
      callbacks: [callback],
    } = call;
    if (followUp?.heard && followUp.purpose !== 'compensation')
      WEIGHERS[followUp.purpose](draft, call, followUp.heard, world);
    else if (callback !== undefined) weighCallback(draft, call, callback, world);
    else drop(draft, call);
  }
}
