import type { AssistantPart, EventData, Provenance, RunEvent, UserPart } from '@keelson/contracts';
import type { Taint } from '@keelson/policy';
import { inputTokensOf } from '../spending/price.ts';
import type { RunState } from '../state.ts';
import { extend, type Trail } from '../trail.ts';
import { observe, type Observation } from './observation.ts';

/** A message keeps its identity from request to request, so work on it can be cached. */
export type Message =
  | { role: 'user'; parts: readonly UserPart[] }
  | { role: 'assistant'; origin: string; parts: readonly AssistantPart[] }
  | { role: 'tool'; results: readonly Observation[] };

export interface Conversation {
  /** What the latest request held. */
  readonly sent: Trail<Message>;
  /** The model's reply to it, and the platform's to that. */
  readonly replies: readonly Message[];
  /** Users' messages that no request has held yet. */
  readonly inbox: readonly EventData<'message.received'>[];
  readonly messageIds: Trail<string>;
  readonly requestHash: string;
  /** At most how many tokens the latest request was to the model that got it. */
  readonly size: { model: string; tokens: number } | null;
  readonly taint: Taint;
  /** The last that the model said in this invocation. */
  readonly latestText: string | undefined;
}

export const EMPTY_CONVERSATION: Conversation = {
  sent: null,
  replies: [],
  inbox: [],
  messageIds: null,
  requestHash: '',
  size: null,
  taint: { untrusted: false, private: false },
  latestText: undefined,
};

export const textOf = (parts: readonly AssistantPart[]): string =>
  parts.map((part) => (part.type === 'text' ? part.text : '')).join('');

/** What the next request adds to the one before. Results come directly after their calls, in call order. */
export function unsentMessages({ conversation, calls }: RunState): Message[] {
  const messages = [...conversation.replies];
  if (calls.current.length > 0) messages.push({ role: 'tool', results: calls.current.map(observe) });
  for (const { content } of conversation.inbox) messages.push({ role: 'user', parts: content });
  return messages;
}

function stain(taint: Taint, provenance: Provenance | undefined): Taint {
  if (!provenance) return taint;
  return { untrusted: taint.untrusted || !provenance.trusted, private: taint.private || provenance.private === true };
}

function afterRequest(state: RunState, { model, hash, inputTokens }: EventData<'model.requested'>): Conversation {
  const { conversation, calls } = state;
  const read = [
    ...calls.current.map((call) => call.end?.provenance),
    ...conversation.inbox.map((one) => one.provenance),
  ];
  return {
    ...conversation,
    sent: extend(conversation.sent, unsentMessages(state)),
    replies: [],
    inbox: [],
    requestHash: hash,
    size: { model, tokens: inputTokens },
    taint: read.reduce(stain, conversation.taint),
  };
}

function afterResponse(
  conversation: Conversation,
  { origin, parts, usage }: EventData<'model.responded'>,
): Conversation {
  const text = textOf(parts);
  // Providers refuse an empty message, and reasoning that leads to nothing.
  const hasContent = text.trim() !== '' || parts.some((part) => part.type === 'call');
  const tokens = inputTokensOf(usage);
  return {
    ...conversation,
    replies: hasContent ? [{ role: 'assistant', origin, parts }] : [],
    size: conversation.size && tokens > 0 ? { model: conversation.size.model, tokens } : conversation.size,
    latestText: text || conversation.latestText,
  };
}

export function evolveConversation(state: RunState, event: RunEvent): Conversation {
  const { conversation } = state;
  switch (event.type) {
    case 'invocation.started': {
      const unchanged = event.data.revision === state.lifecycle.invocation.revision;
      return { ...conversation, size: unchanged ? conversation.size : null, latestText: undefined };
    }
    case 'message.received': {
      const messageIds = extend(conversation.messageIds, [event.data.id]);
      return { ...conversation, inbox: [...conversation.inbox, event.data], messageIds };
    }
    case 'model.requested':
      return afterRequest(state, event.data);
    case 'model.responded':
      return afterResponse(conversation, event.data);
    case 'answer.rejected': {
      const feedback: Message = { role: 'user', parts: [{ type: 'text', text: `[rejected] ${event.data.feedback}` }] };
      return { ...conversation, replies: [...conversation.replies, feedback] };
    }
    default:
      return conversation;
  }
}
