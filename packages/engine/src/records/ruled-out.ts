import { isDeepStrictEqual } from 'node:util';
import { isJsonObject } from '@keelson/contracts';
import type { Call } from '../calls/call.ts';
import type { RunState } from '../state.ts';
import { tableOf } from './state.ts';

/** Adds to a result's note that the call tests again what the agent had ruled out. */
export function withRuledOut({ records }: RunState, call: Call, note: string | undefined): string | undefined {
  const refuted = call.serves ? undefined : tableOf(records).get('ruled_out');
  for (const [id, { value }] of refuted ?? []) {
    const { tool, args } = value;
    const isSame =
      isJsonObject(args) && Object.entries(args).every(([key, given]) => isDeepStrictEqual(call.args?.[key], given));
    if (tool === call.name && isSame)
      return [note, `This call repeats what you have ruled out; see ruled_out/${id}.`].filter(Boolean).join(' ');
  }
  return note;
}
