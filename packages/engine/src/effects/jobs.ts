import { Problem, type ToolResource } from '@keelson/contracts';
import type { Answer, Call } from '../calls/call.ts';
import { finishCall } from '../calls/finish.ts';
import { provenanceOf } from '../calls/record-delivery.ts';
import { callById, findCall } from '../calls/state.ts';
import { resourceOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { closeWait } from '../waits/close.ts';
import { nextWaitId } from '../waits/state.ts';
import { declareUnknown } from '../waits/unknown-outcomes.ts';
import type { GateWorld } from '../world.ts';
import { concludeAnswer, finishWithAnswer } from './conclude.ts';
import { evaluatorOf, findingOf, proposeFollowUp, troubleWith } from './follow-up.ts';

const LONGEST_POLL_MS = 300_000;
const MOST_UNREAD_CALLBACKS = 100;

type Job = NonNullable<ToolResource['job']>;

function jobOf({ definition }: GateWorld, call: Call): Job {
  const { job } = resourceOf(definition, call);
  if (!job) throw new Error(`The tool ${call.tool} has no jobs`);
  return job;
}

/** A job that has run for long is asked after less often: a tenth of its age later. */
function poll(draft: Draft, callId: string, world: GateWorld): void {
  const call = callById(draft.state, callId);
  const link = jobOf(world, call).poll;
  if (!link) return;
  const ageMs = draft.now - (call.answer?.at ?? draft.now);
  const delayMs = Math.ceil(Math.max(link.everySeconds * 1000, Math.min(ageMs / 10, LONGEST_POLL_MS)));
  proposeFollowUp(draft, call, 'poll', link, world, draft.now + delayMs);
}

/** The call stays open, with no worker, until a poll or a callback says that its job has ended. */
export function followJob(draft: Draft, call: Call, answer: Answer, world: GateWorld): void {
  const { id: callId } = call;
  draft.add('tool.accepted', { callId, ...answer });
  if (draft.state.lifecycle.cancel) return;
  draft.add('wait.opened', {
    waitId: nextWaitId(draft.state),
    kind: 'job',
    callId,
    reason: `${call.tool} has accepted the call, and has not finished it`,
    deadline: draft.now + Math.ceil(jobOf(world, call).timeoutSeconds * 1000),
  });
  poll(draft, callId, world);
}

function stopWaiting(draft: Draft, callId: string): Call {
  for (const wait of draft.state.waits.open) if (wait.callId === callId) closeWait(draft, wait, 'lifted');
  return callById(draft.state, callId);
}

function endJob(draft: Draft, callId: string, answer: Answer, world: GateWorld): void {
  const call = stopWaiting(draft, callId);
  const { failed } = jobOf(world, call);
  const hasFailed = failed !== undefined && evaluatorOf(draft, call, world, { result: answer.result }).holds(failed);
  if (hasFailed === undefined)
    loseJob(draft, call, `Its job has ended, and the report does not say how: ${answer.result}`);
  else if (hasFailed) finishWithAnswer(draft, call, answer, world, { outcome: 'error', note: 'The job failed.' });
  else concludeAnswer(draft, call, answer, world);
}

export function loseJob(draft: Draft, call: Call, why: string): void {
  if (call.effect === 'read') finishCall(draft, call, { outcome: 'timeout', result: 'The job gave no result.' });
  else declareUnknown(draft, call, why);
}

/** A tool with jobs may also have done the work at once. */
export function weighFirstAnswer(draft: Draft, call: Call, answer: Answer, world: GateWorld): void {
  const { done } = jobOf(world, call);
  const isDone = done !== undefined && evaluatorOf(draft, call, world, { result: answer.result }).holds(done);
  if (isDone) endJob(draft, call.id, answer, world);
  else followJob(draft, call, answer, world);
}

/** A poll that fails is tried again until the job's deadline, unless it could never work. */
export function weighPoll(draft: Draft, call: Call, heard: Call, world: GateWorld): void {
  const finding = findingOf(draft, call, heard, jobOf(world, call).done ?? 'true', world);
  draft.add('tool.checked', { callId: call.id, purpose: 'poll', finding });
  const { end, args } = heard;
  if (finding === 'yes' && end)
    endJob(draft, call.id, { result: end.result, provenance: end.provenance, files: end.files }, world);
  else if (args && end?.outcome !== 'denied') poll(draft, call.id, world);
  else loseJob(draft, stopWaiting(draft, call.id), `Its job cannot be followed. ${troubleWith(heard)}`);
}

/** A callback also settles a call whose acceptance was lost, or whose job had been given up. */
export function weighCallback(draft: Draft, call: Call, result: string, world: GateWorld): void {
  const tool = resourceOf(world.definition, call);
  const holds = evaluatorOf(draft, call, world, { result }).holds(tool.job?.done ?? 'true');
  const isDone = holds === true && call.followUp?.purpose !== 'read_back';
  draft.add('tool.checked', { callId: call.id, purpose: 'callback', finding: isDone ? 'yes' : 'no' });
  if (isDone) endJob(draft, call.id, { result, provenance: provenanceOf(tool) }, world);
}

/** It may come before the acceptance does. One that comes after the call has ended changes nothing. */
export function receiveCallback(draft: Draft, callId: string, result: string): void {
  const call = findCall(draft.state, callId);
  if (!call || call.end || call.callbacks.includes(result)) return;
  if (call.callbacks.length >= MOST_UNREAD_CALLBACKS)
    throw new Problem('too_many_attempts', 'Earlier callbacks have not been read yet');
  draft.add('tool.called_back', { callId, result });
}
