import type { RunEvent, UserPart } from '@keelson/contracts';
import { byProposal } from '../calls/call.ts';
import type { RunState } from '../state.ts';
import { describeFiles } from './files.ts';
import { marked } from './marking.ts';
import { inOwnWords, type Message } from './message.ts';
import { observe } from './observation.ts';

/** Whether the event moves what was unsent into the context. */
export const takesIn = ({ type, data }: RunEvent): boolean =>
  type === 'model.requested' || type === 'context.compacted' || (type === 'calls.forced' && data.calls.length > 0);

function gather({ conversation, calls, spending }: RunState): Message[] {
  const { turns } = spending.run;
  const messages = [...conversation.replies];
  if (calls.current.length > 0) {
    const { forced } = calls.current[0] ?? {};
    messages.push({
      turn: forced ? turns + 1 : turns,
      role: 'tool',
      results: byProposal(calls.current).map(observe),
      forced,
    });
  }
  for (const text of conversation.notes) messages.push(inOwnWords(text, turns + 1));
  for (const { content, files, provenance } of conversation.inbox) {
    const listed: UserPart[] = files ? [...content, { type: 'text', text: describeFiles(files) }] : content;
    const parts = listed.map((part) =>
      part.type === 'text' ? { ...part, text: marked(part.text, provenance) } : part,
    );
    messages.push({ turn: turns + 1, role: 'user', parts, provenance });
  }
  return messages;
}

let latest: { state: RunState; messages: readonly Message[] } | undefined;

/**
 * What the next request adds to the one before. Results come directly after their calls, in call order.
 * Sizing a request and evolving each slice all ask about one state, and get the same messages.
 */
export function unsentMessages(state: RunState): readonly Message[] {
  if (latest?.state !== state) latest = { state, messages: gather(state) };
  return latest.messages;
}
