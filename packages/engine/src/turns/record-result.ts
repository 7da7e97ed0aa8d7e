import { CAPS, type AssistantPart, type StopReason } from '@keelson/contracts';
import { backoffMs, deferralMs, LONGEST_RETRY_AFTER_MS, MOST_LOSSES } from '../backoff.ts';
import { canShrink } from '../context/make-room.ts';
import type { Message } from '../conversation/message.ts';
import { modelNamed, type Definition } from '../definition.ts';
import { digest } from '../digest.ts';
import type { Draft } from '../draft.ts';
import type { ModelFailure, ModelResponse, ModelResult } from '../facts.ts';
import { failRun } from '../lifecycle/ending.ts';
import { chargeFor, estimateOf, NO_CHARGE } from '../spending/charges.ts';
import { isOverdue, timeLeftMs } from '../spending/limits.ts';
import type { RunState } from '../state.ts';
import { findLast } from '../trail.ts';
import type { Attempt, Turn } from './state.ts';

const PORTABLE_ID = /^[\w-]{1,40}$/;

/** Past this pause, a fallback model is the better choice. */
const PATIENCE_MS = 60_000;

const hasResultFor = (message: Message, id: string): boolean =>
  message.role === 'tool' && message.results.some(({ wireId }) => wireId === id);

/** A provider's id is kept only if every provider would take it and the context does not have it yet. */
function withUniqueIds(state: RunState, parts: readonly AssistantPart[]): AssistantPart[] {
  const taken = new Set<string>();
  return parts.map((part, position) => {
    if (part.type !== 'call') return part;
    const repeated =
      taken.has(part.wireId) || findLast(state.context.messages, (message) => hasResultFor(message, part.wireId));
    const usable = PORTABLE_ID.test(part.wireId) && !repeated;
    const wireId = usable ? part.wireId : `call_${digest(`${state.id} ${state.seq} ${position}`)}`;
    taken.add(wireId);
    return { ...part, wireId };
  });
}

/** A call that the token limit cut before its first argument looks whole, and not every provider says that it was cut. */
function realStop({ parts, stop, usage }: ModelResponse, attempt: Attempt): StopReason {
  if (stop === 'refusal') return stop;
  if (parts.filter(({ type }) => type === 'call').length > CAPS.callsPerTurn) return 'too_many_calls';
  const last = parts.at(-1);
  const isBareCall = last?.type === 'call' && /^\s*(\{\s*\})?\s*$/.test(last.arguments);
  return isBareCall && usage && usage.output >= attempt.maxOutputTokens ? 'length' : stop;
}

function recordResponse(draft: Draft, response: ModelResponse, attempt: Attempt, definition: Definition): void {
  const { origin, price } = modelNamed(definition, attempt.model);
  const stop = realStop(response, attempt);
  const kept =
    attempt.summary || stop === 'refusal' || stop === 'too_many_calls'
      ? response.parts.filter((part) => part.type !== 'call')
      : response.parts;
  draft.add('model.responded', {
    origin,
    parts: withUniqueIds(draft.state, kept),
    stop,
    summary: attempt.summary,
    ...chargeFor(response, attempt, price),
  });
}

function nextAttempt(
  { state, now }: Draft,
  failure: ModelFailure,
  attempt: Attempt,
  definition: Definition,
): Turn['next'] {
  const { failures, losses, deferral } = state.turn;
  const seed = `${state.id} ${state.seq}`;
  const again = { model: attempt.model, at: now };
  if (failure.code === 'lost') return losses < MOST_LOSSES ? again : null;
  const pauseMs =
    failure.code === 'deferred' ? deferralMs(seed, now - (deferral?.since ?? now), failure.retryAfterMs) : undefined;
  if (pauseMs !== undefined) return { ...again, at: now + pauseMs };
  if (failure.code === 'context_too_long' && canShrink(state)) return again;
  // The run's own time ran out, which is not the model's failure.
  if (failure.code === 'timeout' && (now - attempt.at >= timeLeftMs(state) || isOverdue(state, now))) return again;

  const model = modelNamed(definition, attempt.model);
  const fallback = definition.models[definition.models.indexOf(model) + 1];
  const worthWaiting = (failure.retryAfterMs ?? 0) <= (fallback ? PATIENCE_MS : LONGEST_RETRY_AFTER_MS);
  if (failure.retryable && worthWaiting && failures < model.resource.retries) {
    return { ...again, at: now + backoffMs(seed, failures, failure.retryAfterMs) };
  }
  return fallback ? { model: fallback.resource.name, at: now } : null;
}

function recordFailure(draft: Draft, failure: ModelFailure, attempt: Attempt, definition: Definition): void {
  const { code, message, billable } = failure;
  const { cancel } = draft.state.lifecycle;
  const next = cancel ? null : nextAttempt(draft, failure, attempt, definition);
  draft.add('model.failed', {
    code,
    message,
    next: next ?? undefined,
    ...(billable ? estimateOf(attempt) : NO_CHARGE),
  });
  // Without its summary, a run still has its table of contents and its history.
  if (next || cancel || attempt.summary) return;
  failRun(draft, {
    reason: `The model "${attempt.model}" failed (${code}): ${message}`,
    cause: { code: 'model_error' },
  });
}

export function recordModelResult(draft: Draft, result: ModelResult, definition: Definition): void {
  const { attempt } = draft.state.turn;
  if (!attempt) throw new Error('A model answered a request that is not in flight');
  if (result.ok) recordResponse(draft, result, attempt, definition);
  else recordFailure(draft, result, attempt, definition);
}
