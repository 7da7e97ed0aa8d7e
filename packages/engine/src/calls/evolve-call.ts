import { deferralKind, type EventData, type Purpose, type RunEvent } from '@keelson/contracts';
import type { RunState } from '../state.ts';
import type { Call } from './call.ts';

const isDeferral = (kind: string): boolean => (deferralKind.options as string[]).includes(kind);

function afterDecision(state: RunState, call: Call, data: EventData<'approval.decided'>): Call {
  if (data.decision === 'deny' || data.votesNeeded > 0) return call;
  const met = state.waits.open.find((wait) => wait.id === data.waitId)?.requirements ?? [];
  return { ...call, phase: 'ready', approval: [...call.approval, ...met], followUp: undefined };
}

function afterStart(call: Call, { at, data }: RunEvent<'tool.started'>): Call {
  return {
    ...call,
    phase: 'sending',
    sends: call.sends + 1,
    start: { ...data, at },
    charge: call.charge ?? (data.charge && { ...data.charge, at }),
    tallies: call.tallies ?? data.tallies,
    claimed: false,
    answer: undefined,
    followUp: undefined,
  };
}

function afterWaitOpens(call: Call, { kind }: EventData<'wait.opened'>): Call {
  return {
    ...call,
    phase: 'waiting',
    uncertain: call.uncertain || kind === 'unknown_outcome',
    deferrals: call.deferrals + (isDeferral(kind) ? 1 : 0),
    claimed: call.claimed && !isDeferral(kind),
    followUp: undefined,
  };
}

function afterCheck(call: Call, { purpose, finding }: EventData<'tool.checked'>): Call {
  if (purpose === 'callback') return { ...call, callbacks: call.callbacks.slice(1) };
  const allows = finding === 'yes' && (purpose === 'precondition' || purpose === 'reread');
  return {
    ...call,
    phase: call.phase === 'following' ? 'ready' : call.phase,
    followUp: call.followUp && { ...call.followUp, heard: undefined },
    probesPassed: call.probesPassed + (allows ? 1 : 0),
    confirmed: purpose === 'confirmation' ? finding === 'yes' : call.confirmed,
    uncertain: call.uncertain && !(purpose === 'reconcile' && finding !== 'unsettled'),
  };
}

/** A call stands still behind its follow-up, unless a wait already holds it. */
export function withFollowUp(call: Call, id: string, purpose: Purpose): Call {
  const round = call.followUp?.purpose === purpose ? call.followUp.round + 1 : 1;
  return {
    ...call,
    phase: call.phase === 'ready' || call.phase === 'sending' ? 'following' : call.phase,
    followUp: { id, purpose, round, heard: undefined },
    uncertain: call.uncertain || purpose === 'reconcile',
  };
}

export function evolveCall(state: RunState, call: Call, event: RunEvent): Call {
  switch (event.type) {
    case 'tool.proposed': {
      const { tool, version, effect, args, verdict, each, notBefore = 0 } = event.data;
      const list = verdict?.items?.each ?? each;
      return { ...call, phase: 'ready', tool, version, effect, args, verdict, each: list, notBefore };
    }
    case 'tool.judged':
      return { ...call, verdict: event.data.verdict, each: event.data.verdict.items?.each ?? call.each };
    case 'approval.requested':
      return { ...call, phase: 'held', probesPassed: 0 };
    case 'approval.edited': {
      const { args, shown: editedTo, verdict } = event.data;
      const each = verdict.items?.each ?? call.each;
      return { ...call, args, editedTo, verdict, each, only: undefined, approval: [], confirmed: undefined };
    }
    case 'approval.decided':
      return afterDecision(state, call, event.data);
    case 'tool.started':
      return afterStart(call, event);
    case 'tool.retrying': {
      const { at: notBefore, delivered } = event.data;
      return { ...call, phase: 'ready', notBefore, claimed: false, uncertain: call.uncertain || delivered === 'maybe' };
    }
    case 'tool.deferred': {
      const deferral = { reason: event.data.reason, since: call.deferral?.since ?? event.at };
      return {
        ...call,
        phase: 'ready',
        notBefore: event.data.at,
        deferrals: call.deferrals + 1,
        deferral,
        claimed: false,
        probesPassed: 0,
      };
    }
    case 'tool.claimed':
      return {
        ...call,
        claimed: true,
        deferrals: call.deferrals - 1,
        start: call.start && { ...call.start, sendBy: event.at },
      };
    case 'tool.accepted':
      return { ...call, phase: 'following', answer: { ...event.data, at: event.at }, uncertain: false, claimed: false };
    case 'tool.called_back':
      return { ...call, callbacks: [...call.callbacks, event.data.result] };
    case 'tool.checked':
      return afterCheck(call, event.data);
    case 'wait.opened':
      return afterWaitOpens(call, event.data);
    case 'wait.resolved':
      return { ...call, phase: 'ready', notBefore: 0, probesPassed: 0, followUp: undefined };
    case 'tool.finished':
      return {
        ...call,
        phase: 'finished',
        end: event.data,
        endSeq: event.seq,
        endAt: event.at,
        answer: undefined,
        followUp: undefined,
        callbacks: [],
      };
    default:
      return call;
  }
}
