import { stringifyJson, type WaitView } from '@keelson/contracts';
import { listAt } from '@keelson/policy';
import { digest } from '../digest.ts';
import type { RunState } from '../state.ts';
import { itemsOf } from '../trail.ts';
import { waitById, type Wait } from './state.ts';

export const iso = (epochMs: number): string => new Date(epochMs).toISOString();
export const isoOrNull = (epochMs: number | undefined): string | null => (epochMs === undefined ? null : iso(epochMs));

export const fingerprintOf = ({ tool, toolVersion, args }: Wait): string | null =>
  args && digest(stringifyJson([tool, toolVersion, args]));

export function viewWait({ id: runId, lifecycle: { run } }: RunState, wait: Wait): WaitView {
  const { openedAt, askedAt: _, escalateAt, deadline, decisions, claim, each, ...plain } = wait;
  const items = each !== undefined && wait.args && listAt(wait.args, each);
  return {
    ...plain,
    runId,
    agent: run.agent,
    onBehalfOf: run.user ?? null,
    fingerprint: fingerprintOf(wait),
    items: items ? items.map((value, index) => ({ index, value })) : null,
    quorum: Math.max(1, ...wait.requirements.map(({ quorum }) => quorum)),
    decisions: decisions.map((decision) => ({ ...decision, at: iso(decision.at) })),
    claim: claim && { by: claim.by, until: iso(claim.until) },
    createdAt: iso(openedAt),
    escalatesAt: isoOrNull(escalateAt),
    expiresAt: isoOrNull(deadline),
  };
}

export const viewWaitById = (state: RunState, id: string): WaitView => viewWait(state, waitById(state, id));

/** The waits that opened, changed or closed between two states of a run. */
export function changedWaits(before: RunState, after: RunState): WaitView[] {
  if (before.waits === after.waits) return [];
  const untouched = new Set(before.waits.open);
  const changed = [
    ...itemsOf(after.waits.closed, before.waits.closed),
    ...after.waits.open.filter((wait) => !untouched.has(wait)),
  ];
  return changed.map((wait) => viewWait(after, wait));
}
