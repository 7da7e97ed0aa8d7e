import { REPEATS_TO_WARN, REPEATS_TO_STOP } from '../calls/finish.ts';
import type { Call } from '../calls/state.ts';

/** A call's result as the model reads it. */
export interface Observation {
  wireId: string;
  name: string;
  isError: boolean;
  text: string;
}

export function observe({ id, wireId, name, end }: Call): Observation {
  if (!end) throw new Error(`The call ${id} has no result yet`);
  const { outcome, result, accepted, omittedBytes, repeats = 1 } = end;
  let text = outcome === 'ok' ? result : `[${outcome}] ${result || 'The call succeeded and returned nothing.'}`;
  if (accepted) text = `[accepted] The tool took the job and has not confirmed that it is done. ${result}`;
  if (omittedBytes) text += `\n\n[cut] At least ${omittedBytes} more bytes are not shown. Ask for less.`;
  if (repeats >= REPEATS_TO_WARN) {
    text += `\n\n[no progress] This call has had this result ${repeats} times. Try another way; at ${REPEATS_TO_STOP} the run stops.`;
  }
  return { wireId, name, isError: outcome !== 'ok' && outcome !== 'empty', text };
}
