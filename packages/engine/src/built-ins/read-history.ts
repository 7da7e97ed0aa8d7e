import { finishCall } from '../calls/finish.ts';
import { passagesOf, search, type Passage } from '../context/history.ts';
import { sliceText } from '../context/slice.ts';
import type { GateTool } from '../definition.ts';
import { itemsOf } from '../trail.ts';
import { builtInTool } from './built-in.ts';

const PAGE_LENGTH = 8000;

interface Request {
  search?: string;
  turn?: number;
  call?: string;
  offset: number;
}

function pageOf(passages: readonly Passage[], { call, search: query, offset }: Request): string {
  const isOne = call !== undefined && query === undefined;
  const whole = passages.map(({ heading, text }) => (isOne ? text : `[${heading}]\n${text}`)).join('\n\n');
  const end = offset + PAGE_LENGTH;
  return (
    sliceText(whole, offset, end) +
    (end < whole.length ? `\n\n[cut] Go on from offset ${end}, of ${whole.length}.` : '')
  );
}

export const READ_HISTORY: GateTool = builtInTool(
  {
    name: 'read_history',
    description:
      'Search all of this run so far, or reread a turn or the result of a call, even if it is no longer shown.',
    schema: {
      type: 'object',
      properties: {
        search: { type: 'string', minLength: 1, maxLength: 200, description: 'Words to find' },
        turn: { type: 'integer', minimum: 1 },
        call: { type: 'string', description: 'As a stub names it' },
        offset: { type: 'integer', minimum: 0, default: 0 },
      },
    },
  },
  (draft, call) => {
    const request = call.args as unknown as Request;
    const { history, taint } = draft.state.conversation;
    const chosen = itemsOf(history)
      .filter(({ turn }) => turn === (request.turn ?? turn))
      .flatMap((message) => passagesOf(message, taint.untrusted, request.call))
      .filter(({ callId }) => callId === (request.call ?? callId));
    const found = request.search === undefined ? chosen : search(chosen, request.search);
    if (found.length === 0)
      return finishCall(draft, call, { outcome: 'empty', result: 'The history has nothing of the kind.' });
    const trusted = found.every(({ provenance }) => provenance?.trusted);
    finishCall(draft, call, {
      outcome: 'ok',
      result: pageOf(found, request),
      provenance: { source: 'memory', trusted },
    });
  },
);
