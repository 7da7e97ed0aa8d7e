import type { ContextView, JsonObject, Provenance } from '@keelson/contracts';
import type { Message } from '../conversation/message.ts';
import type { Definition } from '../definition.ts';
import type { RunState } from '../state.ts';
import { itemsOf } from '../trail.ts';
import { currentRequest } from './request.ts';

type Entry = ContextView['messages'][number];

/** The first turn that was written after untrusted text, whether or not that is still shown. */
function firstTaintedTurn({ conversation }: RunState): number {
  for (const message of itemsOf(conversation.history)) {
    if (message.role === 'user' && !message.provenance.trusted) return message.turn;
    if (message.role === 'tool' && message.results.some(({ provenance }) => !provenance.trusted))
      return message.forced ? message.turn : message.turn + 1;
  }
  return Infinity;
}

/** What a model writes is no more trustworthy than what it had read. */
function entriesOf(message: Message, earlier: readonly Entry[], taintedFrom: number): Entry[] {
  if (message.role === 'user')
    return [{ role: 'user', provenance: message.provenance, parts: [...message.parts] as JsonObject[] }];
  if (message.role === 'tool') {
    return message.results.map(({ provenance, ...result }) => ({
      role: 'tool',
      provenance,
      parts: [{ type: 'result', ...result }],
    }));
  }
  const sinceOwn = earlier.slice(
    Math.max(
      0,
      earlier.findLastIndex(({ role }) => role === 'assistant'),
    ),
  );
  const trusted = message.turn < taintedFrom && sinceOwn.every((entry) => entry.provenance.trusted);
  const provenance: Provenance = { source: 'agent', trusted };
  return [{ role: 'assistant', provenance, parts: message.parts.map(({ replay: _, ...part }) => part) }];
}

/** What the model saw in the request that is in flight, with where each piece came from. */
export function viewContext(state: RunState, definition: Definition): ContextView {
  const { model, request } = currentRequest(state, definition);
  const messages: Entry[] = [
    {
      role: 'system',
      provenance: { source: 'directive', trusted: true },
      parts: [{ type: 'text', text: request.system }],
    },
  ];
  const taintedFrom = firstTaintedTurn(state);
  for (const message of request.messages) messages.push(...entriesOf(message, messages, taintedFrom));
  return {
    seq: state.seq,
    model: model.resource.name,
    maxOutputTokens: request.maxOutputTokens,
    tools: [...request.tools],
    messages,
  };
}
