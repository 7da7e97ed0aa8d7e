import type { EventData } from '@keelson/contracts';
import { marked } from '../conversation/marking.ts';
import { inOwnWords, isFromUser, type Message } from '../conversation/message.ts';
import { OWN_WORDS, type Observation } from '../conversation/observation.ts';
import { unsentMessages } from '../conversation/unsent.ts';
import { describeRecords } from '../records/describe.ts';
import type { RunState } from '../state.ts';
import { itemsOf } from '../trail.ts';
import { iso } from '../waits/view.ts';
import { contentsOf } from './contents.ts';

/** A result of no more than this is not worth a stub. */
export const SHORTEST_STUBBED = 300;

const STATE_LENGTH = 4000;

/** Messages that stand for folded turns belong to none. */
export const NO_TURN = 0;

function stubOf(result: Observation): Observation {
  const { callId, at, text, isError } = result;
  if (text.length <= SHORTEST_STUBBED) return result;
  const stub = `[stub] ${isError ? 'An error' : 'A result'} from ${iso(at)}. Reread it with read_history, call ${callId}.`;
  return { ...result, text: stub, provenance: OWN_WORDS };
}

function clipped(result: Observation, length: number): Observation {
  const { callId, text, provenance } = result;
  if (text.length <= length) return result;
  const rest = `[cut] The rest does not fit. Read on with read_history, call ${callId}, offset ${length}.`;
  return { ...result, text: `${marked(text.slice(0, length), provenance)}\n\n${rest}` };
}

function withResults(message: Message, change: (result: Observation) => Observation): Message {
  if (message.role !== 'tool') return message;
  const results = message.results.map(change);
  return results.every((result, index) => result === message.results[index]) ? message : { ...message, results };
}

export const stubbed = (message: Message): Message => withResults(message, stubOf);

/** The goal, and what the user said last. */
export const pinnedIn = (messages: readonly Message[]): Set<Message | undefined> =>
  new Set([messages.find(isFromUser), messages.findLast(isFromUser)]);

function inPlaceOfTurns(state: RunState, through: number, summaryLength: number): Message[] {
  const { conversation, context, records } = state;
  const history = [...itemsOf(conversation.history), ...unsentMessages(state)];
  const messages = [inOwnWords(`[compacted] ${contentsOf(history, through)}`, NO_TURN)];
  const recall = (label: string, text: string, trusted: boolean): void => {
    const provenance = { source: 'agent' as const, trusted };
    const parts = [{ type: 'text' as const, text: `[${label}] ${marked(text, provenance)}` }];
    messages.push({ turn: NO_TURN, role: 'user', parts, provenance });
  };
  if (context.summary) recall('summary', context.summary.text.slice(0, summaryLength), context.summary.trusted);
  const { text, trusted } = describeRecords(records, Math.min(STATE_LENGTH, summaryLength));
  if (text) recall('state', text, trusted);
  return messages;
}

/** The context after a compaction. Nothing is lost, since the history keeps every message as it was. */
export function compacted(
  state: RunState,
  before: readonly Message[],
  plan: EventData<'context.compacted'>,
  through: number,
): Message[] {
  const { folded, summaryLength, resultLength = Infinity } = plan;
  const shrunk = before.map((message, index) =>
    index < plan.stubbed ? stubbed(message) : withResults(message, (result) => clipped(result, resultLength)),
  );
  if (folded === 0) return shrunk;
  const pinned = pinnedIn(before);
  return [
    ...before.slice(0, folded).filter((message) => pinned.has(message)),
    ...inPlaceOfTurns(state, through, summaryLength),
    ...shrunk.slice(folded).filter(({ turn }) => turn !== NO_TURN),
  ];
}
