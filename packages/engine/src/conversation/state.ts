import type { AssistantPart, EventData, Provenance, RunEvent, RunView, UserPart, WaitView } from '@keelson/contracts';
import { principalOf } from '../actors.ts';
import { byProposal, succeeded } from '../calls/call.ts';
import { allCalls, callById } from '../calls/state.ts';
import { inputTokensOf } from '../spending/price.ts';
import type { RunState } from '../state.ts';
import { extend, type Trail } from '../trail.ts';
import { describeFiles, withFiles, type RunFile } from './files.ts';
import { marked } from './marking.ts';
import { filesShownBy, observe, OWN_WORDS, type Observation } from './observation.ts';

type Taint = RunView['taint'];

export const NO_EXTRA_TOOLS: readonly string[] = [];

const UNTRUSTED_SHOWN = 20;
const TITLE_LENGTH = 120;

/** A message keeps its identity from request to request, so work on it can be cached. */
export type Message =
  | { role: 'user'; parts: readonly UserPart[]; provenance: Provenance }
  | { role: 'assistant'; origin: string; parts: readonly AssistantPart[] }
  | { role: 'tool'; results: readonly Observation[] };

export interface Conversation {
  readonly title: string | undefined;
  /** What the latest request held. */
  readonly sent: Trail<Message>;
  /** The model's reply to it, and the platform's to that. */
  readonly replies: readonly Message[];
  /** What the platform has to tell it after the results. */
  readonly notes: readonly string[];
  /** Users' messages that no request has held yet. */
  readonly inbox: readonly EventData<'message.received'>[];
  readonly messageIds: Trail<string>;
  /** The principals who started the run or have written to it. */
  readonly senders: readonly string[];
  /** Those that the model has been told of, by id. No call reaches any other. */
  readonly files: ReadonlyMap<string, RunFile>;
  /** What the latest request offered besides the agent's own tools. */
  readonly extraTools: readonly string[];
  readonly requestHash: string;
  /** At most how many tokens the latest request was to the model that got it. */
  readonly size: { model: string; tokens: number } | null;
  /** What the model has read. It never clears. */
  readonly taint: Taint;
  readonly untrusted: WaitView['untrusted'];
  /** The last that the model said in this invocation. */
  readonly latestText: string | undefined;
}

export const EMPTY_CONVERSATION: Conversation = {
  title: undefined,
  sent: null,
  replies: [],
  notes: [],
  inbox: [],
  files: new Map(),
  extraTools: NO_EXTRA_TOOLS,
  messageIds: null,
  senders: [],
  requestHash: '',
  size: null,
  taint: { untrusted: false, private: false },
  untrusted: [],
  latestText: undefined,
};

export const textOf = (parts: readonly AssistantPart[]): string =>
  parts.map((part) => (part.type === 'text' ? part.text : '')).join('');

const inOwnWords = (text: string): Message => ({
  role: 'user',
  parts: [{ type: 'text', text }],
  provenance: OWN_WORDS,
});

/** What the next request adds to the one before. Results come directly after their calls, in call order. */
export function unsentMessages({ conversation, calls }: RunState): Message[] {
  const messages = [...conversation.replies];
  if (calls.current.length > 0) messages.push({ role: 'tool', results: byProposal(calls.current).map(observe) });
  for (const text of conversation.notes) messages.push(inOwnWords(text));
  for (const { content, files, provenance } of conversation.inbox) {
    const listed: UserPart[] = files ? [...content, { type: 'text', text: describeFiles(files) }] : content;
    const parts = listed.map((part) =>
      part.type === 'text' ? { ...part, text: marked(part.text, provenance) } : part,
    );
    messages.push({ role: 'user', parts, provenance });
  }
  return messages;
}

function titleOf(content: readonly UserPart[]): string {
  const text = content
    .map((part) => (part.type === 'text' ? part.text.slice(0, 2 * TITLE_LENGTH) : '[file]'))
    .join(' ');
  const line = text.replace(/[\s\0]+/g, ' ').trim();
  return (line.length > TITLE_LENGTH ? `${line.slice(0, TITLE_LENGTH)}…` : line).toWellFormed();
}

export function stain(taint: Taint, provenance: Provenance | undefined): Taint {
  if (!provenance) return taint;
  return { untrusted: taint.untrusted || !provenance.trusted, private: taint.private || provenance.private === true };
}

function untrustedAfter({ conversation, calls }: RunState): Conversation['untrusted'] {
  const added = [
    ...calls.current.flatMap(({ id, tool, end }) => (end?.provenance?.trusted === false ? { callId: id, tool } : [])),
    ...conversation.inbox.flatMap(({ id, provenance }) => (provenance.trusted ? [] : { messageId: id })),
  ];
  return added.length > 0 ? [...conversation.untrusted, ...added].slice(-UNTRUSTED_SHOWN) : conversation.untrusted;
}

function afterRequest(state: RunState, request: EventData<'model.requested'>): Conversation {
  const { model, hash, inputTokens, extraTools = NO_EXTRA_TOOLS } = request;
  const { conversation, calls } = state;
  const read = [
    ...calls.current.map((call) => call.end?.provenance),
    ...conversation.inbox.map((one) => one.provenance),
  ];
  return {
    ...conversation,
    sent: extend(conversation.sent, unsentMessages(state)),
    replies: [],
    notes: [],
    inbox: [],
    extraTools,
    requestHash: hash,
    size: { model, tokens: inputTokens },
    taint: read.reduce(stain, conversation.taint),
    untrusted: untrustedAfter(state),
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

function afterResult(state: RunState, end: EventData<'tool.finished'>): Conversation {
  const { conversation } = state;
  const { serves, tool } = callById(state, end.callId);
  if (serves?.purpose === 'compensation' && succeeded(end)) {
    const undone = allCalls(state.calls).find(({ id }) => id === serves.callId);
    const note = `[compensated] Your call ${undone?.wireId} to ${undone?.tool} has since been undone, with ${tool}.`;
    return { ...conversation, notes: [...conversation.notes, note] };
  }
  if (serves || !end.files) return conversation;
  return { ...conversation, files: withFiles(conversation.files, filesShownBy(end), end.provenance ?? OWN_WORDS) };
}

export function evolveConversation(state: RunState, event: RunEvent): Conversation {
  const { conversation } = state;
  switch (event.type) {
    case 'invocation.started': {
      const unchanged = event.data.revision === state.lifecycle.invocation.revision;
      return { ...conversation, size: unchanged ? conversation.size : null, latestText: undefined };
    }
    case 'invocation.repinned':
      return { ...conversation, size: null };
    case 'message.received': {
      const { files, provenance } = event.data;
      const messageIds = extend(conversation.messageIds, [event.data.id]);
      const senders = [...new Set([...conversation.senders, principalOf(event.actor)])];
      return {
        ...conversation,
        inbox: [...conversation.inbox, event.data],
        files: files ? withFiles(conversation.files, files, provenance) : conversation.files,
        messageIds,
        senders,
        title: conversation.title ?? titleOf(event.data.content),
      };
    }
    case 'model.requested':
      return afterRequest(state, event.data);
    case 'model.responded':
      return afterResponse(conversation, event.data);
    case 'tool.finished':
      return afterResult(state, event.data);
    case 'answer.rejected':
      return { ...conversation, notes: [...conversation.notes, `[rejected] ${event.data.feedback}`] };
    default:
      return conversation;
  }
}
