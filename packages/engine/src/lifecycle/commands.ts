import {
  DEFAULT_LIMITS,
  Problem,
  type AgentResource,
  type EventData,
  type Limits,
  type Versioned,
} from '@keelson/contracts';
import type { Draft } from '../draft.ts';
import { statusOf } from '../schedule.ts';
import { honourCancel } from './ending.ts';

/** The agent as it is now, and the terms, which a new invocation keeps until it ends. */
export interface Pin {
  agent: Versioned<AgentResource>;
  revision: number;
  keyId?: string;
  deadline?: number;
}

export function startInvocation(draft: Draft, { agent, revision, keyId, deadline }: Pin): void {
  const limits = { ...DEFAULT_LIMITS, ...agent.limits, ...draft.state.lifecycle.run.limits };
  const compensates = agent.onFailure === 'compensate' || undefined;
  draft.add('invocation.started', { revision, agentVersion: agent.version, keyId, limits, deadline, compensates });
}

export function startRun(
  draft: Draft,
  run: EventData<'run.created'>,
  pin: Pin,
  input: EventData<'message.received'>,
): void {
  draft.add('run.created', run);
  startInvocation(draft, pin);
  draft.add('message.received', input);
}

/** Cancelling a run that is over changes nothing. An exhausted run is not over, since it can be resumed. */
export function cancelRun(draft: Draft, request: EventData<'cancel.requested'>): void {
  const { cancel, outcome } = draft.state.lifecycle;
  if (cancel || (outcome && outcome.status !== 'exhausted')) return;
  draft.add('cancel.requested', request);
  honourCancel(draft);
}

/** A deadline of `null` removes the one that there was. */
export function resumeRun(draft: Draft, limits: Partial<Limits> = {}, deadline?: number | null): void {
  const status = statusOf(draft.state);
  if (status !== 'exhausted')
    throw new Problem('not_resumable', `Only an exhausted run can be resumed; this one is ${status}`);
  const { invocation } = draft.state.lifecycle;
  const kept = deadline === undefined ? invocation.deadline : (deadline ?? undefined);
  draft.add('run.resumed', { limits: { ...invocation.limits, ...limits }, deadline: kept });
}
