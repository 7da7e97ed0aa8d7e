import { listAt, narrow } from '@keelson/policy';
import type { GateTool } from '../definition.ts';
import type { Draft } from '../draft.ts';
import type { Call } from './call.ts';
import { callById } from './state.ts';

/** The positions, in the list that was proposed, of the items that this call carries. */
export const itemsOfCall = ({ only, each, args = {} }: Call): readonly number[] =>
  only?.items ?? [...((each !== undefined && listAt(args, each)) || []).keys()];

/** Whether the tool would take a call with only these items. A call that has left once stays whole, like its key. */
export function canSendAlone(call: Call, tool: GateTool, items: readonly number[]): boolean {
  const { each, args = {}, sends } = call;
  return each !== undefined && sends === 0 && !call.serves && tool.reader().accepts(narrow(args, { each, items }));
}

/**
 * Replaces a call with one for each group of its items. From here on each is a call like any other.
 * With `againAt`, the last is a new one that has yet to be sent.
 */
export function splitCall(
  draft: Draft,
  { id, each = '' }: Call,
  groups: readonly number[][],
  againAt?: number,
): Call[] {
  const parts = groups.map((items, index) => ({
    callId: `${id}p${index + 1}`,
    items,
    againAt: index === groups.length - 1 ? againAt : undefined,
  }));
  draft.add('tool.split', { callId: id, each, parts });
  return parts.map(({ callId }) => callById(draft.state, callId));
}
