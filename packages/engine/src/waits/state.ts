import { Problem, type EventData, type RunEvent, type Signer, type WaitKind, type WaitView } from '@keelson/contracts';
import { argsOf } from '../calls/call.ts';
import { callById } from '../calls/state.ts';
import type { RunState } from '../state.ts';
import { extend, findLast, type Trail } from '../trail.ts';

export type Decision = Omit<WaitView['decisions'][number], 'at'> & { at: number };

type Derived = 'runId' | 'agent' | 'onBehalfOf' | 'fingerprint' | 'items' | 'quorum';
type Timed = 'decisions' | 'claim' | 'createdAt' | 'escalatesAt' | 'expiresAt';

/** Something outside the run that it needs: with an id, its deadlines and a stated result at each. */
export interface Wait extends Omit<WaitView, Derived | Timed> {
  /** The list whose items can be approved one by one. */
  each: string | undefined;
  decisions: Decision[];
  claim: { by: Signer; until: number } | null;
  openedAt: number;
  /** When its terms were set: at the start, or by the last edit. */
  askedAt: number;
  escalateAt: number | undefined;
  deadline: number | undefined;
}

export interface Waits {
  readonly open: readonly Wait[];
  readonly closed: Trail<Wait>;
}

export const NO_WAITS: Waits = { open: [], closed: null };

const ANSWERED_BY: Record<WaitKind, string> = {
  approval: 'a decision, under /v1/approvals',
  question: 'an answer, under /v1/waits',
  unknown_outcome: 'a resolution, under /v1/waits',
  kill_switch: 'the switch to be lifted, under /v1/kill-switches',
  job: "the tool's own report",
  runner: "a runner's result",
  authorization: "the end user's credential",
  tool_change: "an admin's acceptance of the change",
};

/** Whether the wait is about something that happens in the world whatever becomes of the run. */
export const outlastsRun = ({ kind, claim }: Wait): boolean =>
  kind === 'unknown_outcome' || kind === 'job' || (kind === 'runner' && claim !== null);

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
export function openWait({ state, now }: { state: RunState; now: number }, id: string, kind: WaitKind): Wait {
  const wait = waitById(state, id);
  if (wait.kind !== kind)
    throw new Problem('invalid_request', `A wait of the kind ${wait.kind} takes ${ANSWERED_BY[wait.kind]}`);
  const status = wait.status === 'pending' && (wait.deadline ?? Infinity) <= now ? 'expired' : wait.status;
  if (status === 'pending') return wait;
  const by = status === 'expired' || status === 'withdrawn' ? undefined : wait.decisions.at(-1)?.by.name;
  throw new Problem('already_decided', `Already ${status}${by ? ` by ${by}` : ''}`);
}

function opened(state: RunState, event: RunEvent<'approval.requested' | 'wait.opened'>): Waits {
  const data: typeof event.data & Partial<EventData<'approval.requested'> & EventData<'wait.opened'>> = event.data;
  const call = data.callId === undefined ? undefined : callById(state, data.callId);
  const wait: Wait = {
    id: data.waitId,
    kind: data.kind ?? 'approval',
    status: 'pending',
    reason: data.reason,
    callId: call?.id ?? null,
    tool: call?.tool ?? null,
    toolVersion: call?.version ?? null,
    args: call ? argsOf(call) : null,
    each: call?.sends === 0 && !call.serves && data.requirements ? call.each : undefined,
    edit: null,
    untrusted: state.conversation.untrusted,
    rule: data.rule ?? null,
    requirements: data.requirements ?? [],
    decisions: [],
    claim: null,
    question: data.question ?? null,
    killSwitchId: data.killSwitchId ?? null,
    subject: data.subject ?? null,
    difference: data.difference ?? null,
    preview: null,
    evidence: [],
    escalated: false,
    openedAt: event.at,
    askedAt: event.at,
    escalateAt: data.escalateAt,
    deadline: data.deadline,
  };
  return { ...state.waits, open: [...state.waits.open, wait] };
}

function changeOf(wait: Wait, event: RunEvent): Partial<Wait> | undefined {
  switch (event.type) {
    case 'approval.claimed': {
      const { by, until } = event.data;
      return { claim: until > event.at ? { by, until } : null };
    }
    case 'approval.edited': {
      const { args, by, terms, verdict } = event.data;
      const edit = { by, proposedArgs: wait.edit?.proposedArgs ?? wait.args ?? {} };
      const anew = { decisions: [], claim: null, escalated: false, escalateAt: terms.escalateAt, askedAt: event.at };
      return { ...terms, ...anew, args, edit, each: verdict.items?.each ?? wait.each };
    }
    case 'approval.decided': {
      const { decision, by, comment, meets, items, votesNeeded } = event.data;
      const status = decision === 'deny' ? 'denied' : votesNeeded === 0 ? 'approved' : 'pending';
      return {
        status,
        claim: null,
        decisions: [...wait.decisions, { decision, by, comment, meets, items, at: event.at }],
      };
    }
    case 'wait.resolved': {
      const { resolution, by, comment } = event.data;
      if (resolution === 'expired' || resolution === 'withdrawn') return { status: resolution, claim: null };
      return {
        status: 'resolved',
        decisions: by && resolution !== 'lifted' ? [{ decision: resolution, by, comment, at: event.at }] : [],
      };
    }
    case 'wait.escalated':
      return { escalated: true, claim: null };
    case 'tool.claimed':
      return { claim: { by: event.data.by, until: event.data.deadline }, deadline: event.data.deadline };
    case 'tool.proposed':
      return { preview: { outcome: 'pending', result: '' } };
    case 'tool.checked':
      return { preview: event.data.preview };
    case 'tool.late_result':
      return { evidence: [...wait.evidence, { outcome: event.data.outcome, result: event.data.result }] };
    default:
      return undefined;
  }
}

function isAbout(wait: Wait, { type, data }: RunEvent): boolean {
  if (type === 'tool.late_result') return wait.callId === data.callId;
  if (type === 'tool.checked') return data.purpose === 'preview' && wait.callId === data.callId;
  if (type === 'tool.proposed') return data.serves?.purpose === 'preview' && wait.callId === data.serves.callId;
  return 'waitId' in data && wait.id === data.waitId;
}

export function evolveWaits(state: RunState, event: RunEvent): Waits {
  if (event.type === 'approval.requested' || event.type === 'wait.opened') return opened(state, event);
  const { waits } = state;
  const wait = waits.open.find((candidate) => isAbout(candidate, event));
  if (!wait) return waits;
  const next = { ...wait, ...changeOf(wait, event) };
  if (next.status === 'pending') return { ...waits, open: waits.open.map((other) => (other === wait ? next : other)) };
  return { open: waits.open.filter((other) => other !== wait), closed: extend(waits.closed, [next]) };
}
