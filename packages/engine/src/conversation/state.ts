import type { EventData, Provenance, RunEvent, RunView, UserPart, WaitView } from '@keelson/contracts';
import { principalOf } from '../actors.ts';
import { succeeded } from '../calls/call.ts';
import { allCalls, callById, forcedCalls } from '../calls/state.ts';
import { recalledState } from '../context/compacted.ts';
import type { RunState } from '../state.ts';
import { extend, type Trail } from '../trail.ts';
import { withFiles, type RunFile } from './files.ts';
import { textOf, type Message } from './message.ts';
import { filesShownBy, OWN_WORDS } from './observation.ts';
import { takesIn, unsentMessages } from './unsent.ts';

type Taint = RunView['taint'];

const UNTRUSTED_SHOWN = 20;
const TITLE_LENGTH = 120;

export interface Conversation {
  readonly title: string | undefined;
  /** All that the model has been shown, as it was first shown. */
  readonly history: Trail<Message>;
  /** The model's reply to the latest request. */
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
  /** What the model has read. It never clears. */
  readonly taint: Taint;
  readonly untrusted: WaitView['untrusted'];
  /** The last that the model said in this invocation. */
  readonly latestText: string | undefined;
}

export const EMPTY_CONVERSATION: Conversation = {
  title: undefined,
  history: null,
  replies: [],
  notes: [],
  inbox: [],
  files: new Map(),
  messageIds: null,
  senders: [],
  taint: { untrusted: false, private: false },
  untrusted: [],
  latestText: undefined,
};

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

function takeIn(state: RunState): Conversation {
  const { conversation, calls } = state;
  const read = [
    ...calls.current.map((call) => call.end?.provenance),
    ...conversation.inbox.map((one) => one.provenance),
  ];
  return {
    ...conversation,
    history: extend(conversation.history, unsentMessages(state)),
    replies: [],
    notes: [],
    inbox: [],
    taint: read.reduce(stain, conversation.taint),
    untrusted: untrustedAfter(state),
  };
}

function afterResponse(
  { conversation, spending }: RunState,
  { origin, parts }: EventData<'model.responded'>,
): Conversation {
  const text = textOf(parts);
  // Providers refuse an empty message, and reasoning that leads to nothing.
  const hasContent = text.trim() !== '' || parts.some((part) => part.type === 'call');
  return {
    ...conversation,
    replies: hasContent ? [{ turn: spending.run.turns + 1, role: 'assistant', origin, parts }] : [],
    latestText: text || conversation.latestText,
  };
}

/** The model reads forced calls as its own, since no other role may come before a result. */
function afterForcing(state: RunState, event: RunEvent<'calls.forced'>): Conversation {
  const parts = forcedCalls(state, event).map(({ wireId, name, arguments: text }) => ({
    type: 'call' as const,
    wireId,
    name,
    arguments: text,
  }));
  return { ...takeIn(state), replies: [{ turn: state.spending.run.turns + 1, role: 'assistant', origin: '', parts }] };
}

/** A fold shows the model records that it may never have read. */
function afterCompaction(state: RunState, { folded, summaryLength }: EventData<'context.compacted'>): Conversation {
  const conversation = takeIn(state);
  const shown = folded > 0 ? recalledState(state, summaryLength) : undefined;
  return { ...conversation, taint: stain(conversation.taint, shown?.provenance) };
}

function afterResult(state: RunState, end: EventData<'tool.finished'>): Conversation {
  const { conversation } = state;
  const { serves, tool } = callById(state, end.callId);
  if (serves?.purpose === 'compensation' && succeeded(end) && !end.accepted) {
    const undone = allCalls(state.calls).find(({ id }) => id === serves.callId);
    const note = `[compensated] Your call ${undone?.wireId} to ${undone?.tool} has since been undone, with ${tool}.`;
    return { ...conversation, notes: [...conversation.notes, note] };
  }
  if (serves || !end.files) return conversation;
  return { ...conversation, files: withFiles(conversation.files, filesShownBy(end), end.provenance ?? OWN_WORDS) };
}

export function evolveConversation(state: RunState, event: RunEvent): Conversation {
  const { conversation } = state;
  if (event.type === 'context.compacted') return afterCompaction(state, event.data);
  if (takesIn(event)) return event.type === 'calls.forced' ? afterForcing(state, event) : takeIn(state);
  switch (event.type) {
    case 'invocation.started':
      return { ...conversation, latestText: undefined };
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
    case 'model.responded':
      return event.data.summary ? conversation : afterResponse(state, event.data);
    case 'context.noted':
      return { ...conversation, notes: [...conversation.notes, `[${event.data.about}] ${event.data.text}`] };
    case 'tool.finished':
      return afterResult(state, event.data);
    case 'answer.rejected':
      return { ...conversation, notes: [...conversation.notes, `[rejected] ${event.data.feedback}`] };
    default:
      return conversation;
  }
}
