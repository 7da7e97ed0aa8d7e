import { argsOf, attemptsOf, callById, findCall, resourceOf, type Definition, type RunState } from '@keelson/engine';
import type { OutgoingCall } from '@keelson/tools';

export interface Means {
  tenantId: string;
  definition: Definition;
  secrets: ReadonlyMap<string, string>;
}

/** The latest send of a call, as guards and transports see it. */
export function outgoingCall(state: RunState, callId: string, means: Means, signal: AbortSignal): OutgoingCall {
  const { tenantId, definition, secrets } = means;
  const call = callById(state, callId);
  const { agent, user } = state.lifecycle.run;
  const { at: startedAt, sendBy = 0, action, ifMatch } = call.start ?? {};
  const served = call.serves?.purpose === 'fallback' ? findCall(state, call.serves.callId) : undefined;
  return {
    tenantId,
    runId: state.id,
    callId,
    agent,
    userId: typeof user?.id === 'string' ? user.id : undefined,
    keyId: state.lifecycle.invocation.keyId,
    tool: resourceOf(definition, call),
    toolVersion: call.version,
    revision: state.lifecycle.invocation.revision,
    args: argsOf(call),
    attempt: attemptsOf(call),
    wasDeferred: call.deferrals > 0,
    startedAt,
    sendBy,
    secrets,
    signal,
    freshAfter: call.serves && call.serves.purpose !== 'fallback' ? Infinity : state.calls.wroteAt,
    action,
    inPlaceOf: served && { callId: served.id, action: served.start?.action },
    ifMatch,
    taint: state.conversation.taint,
    confirmed: call.confirmed,
    files: state.conversation.files,
  };
}

/** Tells one send from every other, also from another of the same call. */
export const sendIdOf = ({ runId, callId, startedAt }: OutgoingCall): string => `${runId}.${callId}.${startedAt}`;
