import type { EventData, Provenance } from '@keelson/contracts';
import { marked, withMarkClosed } from '../conversation/marking.ts';
import { inOwnWords, isFromUser, type Message } from '../conversation/message.ts';
import { OWN_WORDS, type Observation } from '../conversation/observation.ts';
import { unsentMessages } from '../conversation/unsent.ts';
import { describeRecords } from '../records/describe.ts';
import { provenanceOfState, tableOf } from '../records/state.ts';
import type { RunState } from '../state.ts';
import { itemsOf } from '../trail.ts';
import { iso } from '../waits/view.ts';
import { contentsOf } from './contents.ts';
import { sliceText } from './slice.ts';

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

/** What stays is the start of the result as it is in the history, also after a second cut, so the offset holds. */
function clipped(result: Observation, length: number): Observation {
  const { callId, text } = result;
  if (text.length <= length + SHORTEST_STUBBED) return result;
  const rest = `[cut] The rest does not fit. Read on with read_history, call ${callId}, offset ${length}.`;
  return { ...result, text: `${withMarkClosed(sliceText(text, 0, length))}\n\n${rest}` };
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

/** The run's state, as far as it is shown in place of folded turns. */
export function recalledState(
  { records }: RunState,
  summaryLength: number,
): { text: string; provenance: Provenance } | undefined {
  const { text, trusted } = describeRecords(tableOf(records), Math.min(STATE_LENGTH, summaryLength));
  return text ? { text, provenance: provenanceOfState(trusted) } : undefined;
}

function inPlaceOfTurns(state: RunState, through: number, summaryLength: number): Message[] {
  const { conversation, context } = state;
  const history = [...itemsOf(conversation.history), ...unsentMessages(state)];
  const messages = [inOwnWords(`[compacted] ${contentsOf(history, through)}`, NO_TURN)];
  const recall = (label: string, text: string, provenance: Provenance): void => {
    const parts = [{ type: 'text' as const, text: `[${label}] ${marked(text, provenance)}` }];
    messages.push({ turn: NO_TURN, role: 'user', parts, provenance });
  };
  const { summary } = context;
  if (summary)
    recall('summary', sliceText(summary.text, 0, summaryLength), { source: 'agent', trusted: summary.trusted });
  const records = recalledState(state, summaryLength);
  if (records) recall('state', records.text, records.provenance);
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
