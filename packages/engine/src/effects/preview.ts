import type { Call } from '../calls/call.ts';
import { callById } from '../calls/state.ts';
import { toolOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import type { GateWorld } from '../world.ts';
import { proposeFollowUp } from './follow-up.ts';

const LONGEST_PREVIEW = 100_000;

/** Has the tool's dry run say what a held call would do. Reviewers may decide before it has. */
export function preview(draft: Draft, callId: string, world: GateWorld): void {
  const call = callById(draft.state, callId);
  const link = toolOf(world.definition, call).resource?.dryRun;
  if (link) proposeFollowUp(draft, call, 'preview', link, world);
}

export function weighPreview(draft: Draft, { id: callId }: Call, { end }: Call): void {
  const { outcome = 'error', result: whole = '', shown = whole, omittedBytes } = end ?? {};
  const isCut = omittedBytes !== undefined || shown.length > LONGEST_PREVIEW;
  const result = isCut ? `${shown.slice(0, LONGEST_PREVIEW)}\n[cut] The rest is not shown.` : shown;
  draft.add('tool.checked', { callId, purpose: 'preview', finding: 'unsettled', preview: { outcome, result } });
}
