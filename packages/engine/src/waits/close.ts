import type { Draft } from '../draft.ts';
import type { Wait } from './state.ts';

/** Closes a wait that no person has answered. Its call, if it is not given a result, comes before the gate again. */
export function closeWait(draft: Draft, { id, callId }: Wait, resolution: 'lifted' | 'expired' | 'withdrawn'): void {
  draft.add('wait.resolved', { waitId: id, callId: callId ?? undefined, resolution });
}
