import type { RunEvent } from '@keelson/sdk';
import type { Status } from '@/kit/badge.tsx';
import type { EventOf } from './log.ts';
import type { Span } from './span.ts';

export interface Stage {
  state: Status;
  event: RunEvent;
}

type End = EventOf<'tool.finished'>['data'];

const AFTER: Record<End['outcome'], Status> = {
  ok: 'completed',
  empty: 'completed',
  error: 'failed',
  timeout: 'unknown',
  unknown: 'unknown',
  denied: 'denied',
  invalid: 'invalid',
  cancelled: 'not_started',
};

const stateAfter = ({ outcome, accepted, via }: End): Status =>
  via ? 'failed' : accepted ? 'accepted' : AFTER[outcome];

function statesOf({ type, data }: RunEvent): Status[] {
  if (type === 'tool.proposed' || type === 'tool.judged')
    return [
      ...(type === 'tool.proposed' ? ['proposed' as const] : []),
      ...(data.verdict?.ruling === 'allow' ? ['approved' as const] : []),
    ];
  if (type === 'approval.decided') return data.decision === 'approve' && data.votesNeeded === 0 ? ['approved'] : [];
  if (type === 'wait.opened') return data.kind === 'unknown_outcome' ? ['unknown'] : [];
  if (type === 'tool.finished') return [stateAfter(data)];
  return type === 'tool.started' ? ['submitted'] : type === 'tool.accepted' ? ['accepted'] : [];
}

const isPart = ({ first }: Span): boolean => first.type === 'tool.split';

function undoneIn({ children }: Span): Stage[] {
  return children.flatMap(({ first, events }) => {
    const isUndo = first.type === 'tool.proposed' && first.data.serves?.purpose === 'compensation';
    const end = events.find((event) => event.type === 'tool.finished');
    return isUndo && end && stateAfter(end.data) === 'completed' ? { state: 'compensated', event: end } : [];
  });
}

/** The states that a call went through. A part of a batch shares the early ones with the whole. */
export function stagesOf(call: Span): Stage[] {
  const waits = call.children.filter(({ kind }) => kind === 'wait');
  const events = [call, ...waits].flatMap((span) => span.events).toSorted((one, other) => one.seq - other.seq);
  const stages = [
    ...(isPart(call) && call.parent ? stagesOf(call.parent) : []),
    ...events.flatMap((event) => statesOf(event).map((state) => ({ state, event }))),
    ...undoneIn(call),
  ];
  // A reviewer's yes was not for the items that it left out.
  const told = stages.filter(({ state }, index) => state !== 'approved' || stages[index + 1]?.state !== 'denied');
  return told.filter(({ state }, index) => state !== told[index - 1]?.state);
}

/** The call itself, or the parts into which it was split in the end. */
export function partsOf(call: Span): Span[] {
  const parts = call.children.filter(isPart);
  return parts.length > 0 ? parts.flatMap(partsOf) : [call];
}

export function isEffect({ kind, first, parent }: Span): boolean {
  if (kind !== 'call') return false;
  return first.type === 'tool.proposed'
    ? (first.data.effect ?? 'read') !== 'read'
    : parent !== undefined && isEffect(parent);
}
