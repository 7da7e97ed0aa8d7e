import { Problem, type RunEvent, type WaitKind, type WaitStatus, type WaitView } from '@keelson/contracts';
import { callById } from '../calls/state.ts';
import type { RunState } from '../state.ts';
import { extend, findLast, type Trail } from '../trail.ts';

type Decision = Omit<WaitView['decisions'][number], 'at'> & { at: number };

/** Something outside the run that it needs: with an id, a deadline and a stated result at that deadline. */
export interface Wait extends Omit<
  WaitView,
  'runId' | 'agent' | 'onBehalfOf' | 'decisions' | 'createdAt' | 'expiresAt'
> {
  decisions: Decision[];
  openedAt: number;
  deadline: number;
}

export interface Waits {
  readonly open: readonly Wait[];
  readonly closed: Trail<Wait>;
}

export const NO_WAITS: Waits = { open: [], closed: null };

/** The run, and the event that opens the wait. */
export const nextWaitId = ({ id, seq }: RunState): string => `${id}.${seq + 1}`;
export const runIdOfWait = (waitId: string): string => waitId.split('.')[0] ?? '';

export function waitById({ waits }: RunState, id: string): Wait {
  const isIt = (wait: Wait): boolean => wait.id === id;
  const wait = waits.open.find(isIt) ?? findLast(waits.closed, isIt);
  if (!wait) throw new Problem('not_found', 'There is no such wait');
  return wait;
}

/** The wait that a person is answering, which must still be open. */
export function openWait(state: RunState, id: string, kind: WaitKind): Wait {
  const wait = waitById(state, id);
  if (wait.kind !== kind) {
    const takes = wait.kind === 'approval' ? 'a decision, under /v1/approvals' : 'a resolution, under /v1/waits';
    throw new Problem('invalid_request', `This wait is an ${wait.kind} and takes ${takes}`);
  }
  if (wait.status === 'pending') return wait;
  const by = wait.status === 'expired' || wait.status === 'withdrawn' ? undefined : wait.decisions.at(-1)?.by.name;
  throw new Problem('already_decided', `Already ${wait.status}${by ? ` by ${by}` : ''}`);
}

function opened(state: RunState, event: RunEvent<'approval.requested' | 'wait.opened'>): Waits {
  const { waitId, callId, reason, deadline } = event.data;
  const { tool, args = {} } = callById(state, callId);
  const terms =
    event.type === 'approval.requested'
      ? { kind: 'approval' as const, rule: event.data.rule, quorum: event.data.quorum }
      : { kind: event.data.kind, rule: null, quorum: 1 };
  const untouched = { status: 'pending' as const, decisions: [], evidence: [], escalated: false };
  const wait = { id: waitId, ...terms, callId, tool, args, reason, ...untouched, openedAt: event.at, deadline };
  return { ...state.waits, open: [...state.waits.open, wait] };
}

function changed(waits: Waits, wait: Wait | undefined, change: (wait: Wait) => Partial<Wait>): Waits {
  if (!wait) return waits;
  const next = { ...wait, ...change(wait) };
  if (next.status === 'pending') return { ...waits, open: waits.open.map((other) => (other === wait ? next : other)) };
  return { open: waits.open.filter((other) => other !== wait), closed: extend(waits.closed, [next]) };
}

export function evolveWaits(state: RunState, event: RunEvent): Waits {
  const { waits } = state;
  const byId = (id: string): Wait | undefined => waits.open.find((wait) => wait.id === id);
  switch (event.type) {
    case 'approval.requested':
    case 'wait.opened':
      return opened(state, event);
    case 'approval.decided': {
      const { waitId, decision, by, comment, votesNeeded } = event.data;
      const status: WaitStatus = decision === 'deny' ? 'denied' : votesNeeded === 0 ? 'approved' : 'pending';
      const vote = { decision, by, comment, at: event.at };
      return changed(waits, byId(waitId), ({ decisions }) => ({ status, decisions: [...decisions, vote] }));
    }
    case 'wait.resolved': {
      const { waitId, resolution, by, comment } = event.data;
      return changed(waits, byId(waitId), () =>
        resolution === 'expired' || resolution === 'withdrawn'
          ? { status: resolution }
          : { status: 'resolved', decisions: by ? [{ decision: resolution, by, comment, at: event.at }] : [] },
      );
    }
    case 'wait.escalated':
      return changed(waits, byId(event.data.waitId), () => ({ escalated: true }));
    case 'tool.late_result': {
      const { callId, outcome, result } = event.data;
      const wait = waits.open.find((candidate) => candidate.callId === callId);
      return changed(waits, wait, ({ evidence }) => ({ evidence: [...evidence, { outcome, result }] }));
    }
    default:
      return waits;
  }
}
