import { Problem, type Link, type Signer } from '@keelson/contracts';
import { hadNoEffect, isWrite, succeeded, type Call } from '../calls/call.ts';
import { compensatedIn } from '../calls/report.ts';
import { allCalls, allFinished } from '../calls/state.ts';
import type { Definition } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { statusOf } from '../schedule.ts';
import type { RunState } from '../state.ts';
import type { GateWorld } from '../world.ts';
import { proposeFollowUp } from './follow-up.ts';

/** The writes that are known to have had their effect and still have it, the latest first. */
export function standingEffects({ calls }: RunState): Call[] {
  const writes = allCalls(calls).filter(isWrite);
  const compensated = compensatedIn(writes);
  const undoings = new Set(writes.flatMap(({ id, serves }) => (serves?.purpose === 'compensation' ? id : [])));
  const stands = ({ id, end, serves }: Call): boolean =>
    end !== undefined &&
    succeeded(end) &&
    !end.accepted &&
    !hadNoEffect(end) &&
    !compensated.has(id) &&
    // Neither a compensation nor the fallback that stood in for one is there to be undone.
    !undoings.has(id) &&
    !undoings.has(serves?.callId ?? '');
  return writes.filter(stands).toSorted((left, right) => right.endSeq - left.endSeq);
}

const undoOf = (definition: Definition, { tool }: Call): Link | undefined =>
  definition.toolNamed(tool)?.resource?.compensate;

/** Takes up a run that has ended, in order to undo its effects. It then ends as it had. */
export function compensateRun(
  draft: Draft,
  by: Signer,
  chosen: readonly string[] | undefined,
  definition: Definition,
): void {
  const { state } = draft;
  const { outcome } = state.lifecycle;
  if (!outcome || outcome.status === 'exhausted') {
    throw new Problem('not_compensable', `The run is ${statusOf(state)}; cancel it first`);
  }
  const undoable = standingEffects(state).filter((call) => undoOf(definition, call));
  const isNamed = ({ id, proposalId }: Call, name: string): boolean => name === id || name === proposalId;
  const missing = chosen?.find((name) => !undoable.some((call) => isNamed(call, name)));
  if (missing !== undefined || undoable.length === 0) {
    const what = missing === undefined ? 'The run has no' : `${missing.slice(0, 200)} is not a`;
    throw new Problem(
      'not_compensable',
      `${what} completed call that still has its effect, and whose tool says how to undo it`,
    );
  }
  const callIds = undoable.filter((call) => chosen?.some((name) => isNamed(call, name)) ?? true).map(({ id }) => id);
  const { status, reason, cause } = outcome;
  draft.add('compensation.requested', { by, callIds, ending: { status, reason, cause } });
}

/** One at a time. It stops at the first that fails, since those behind it may depend on its having worked. */
export function unwind(draft: Draft, world: GateWorld): void {
  const { state } = draft;
  const { unwinding } = state.lifecycle;
  if (!unwinding || !allFinished(state.calls)) return;
  const { callIds, tried, ending, by } = unwinding;
  const standing = new Map(standingEffects(state).map((call) => [call.id, call]));
  const again = by && (true as const);
  if (tried !== undefined && standing.has(tried)) {
    const reason = [ending.reason, `Undoing stopped at the call ${tried}, whose compensation did not complete.`]
      .filter(Boolean)
      .join(' ');
    return draft.add('run.finished', { ...ending, reason, again });
  }
  for (const call of callIds.flatMap((id) => standing.get(id) ?? [])) {
    const link = undoOf(world.definition, call);
    if (link) return proposeFollowUp(draft, call, 'compensation', link, world);
  }
  draft.add('run.finished', { ...ending, again });
}
