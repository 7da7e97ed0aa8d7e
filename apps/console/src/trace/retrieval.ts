import type { RunEvent } from '@keelson/sdk';

/** What a run had to do with one document. */
export interface Source {
  context: string;
  path: string;
  /** Each time that a search returned a passage of it. */
  retrievals: { query: string; rank: number; lines: string }[];
  reads: number;
}

type Arguments = Record<'context' | 'path' | 'query', string>;

/** In the order in which they first came up. */
export function sourcesOf(events: readonly RunEvent[]): Source[] {
  const calls = new Map<string, Arguments & { tool: string }>();
  const sources = new Map<string, Source>();
  const sourceAt = (context: string, path: string): Source => {
    const key = `${context}/${path}`;
    const source = sources.get(key) ?? { context, path, retrievals: [], reads: 0 };
    sources.set(key, source);
    return source;
  };
  for (const event of events) {
    if (event.type === 'tool.proposed')
      calls.set(event.data.callId, { ...(event.data.args as Arguments), tool: event.data.tool });
    if (event.type !== 'tool.finished' || event.data.outcome !== 'ok') continue;
    const call = calls.get(event.data.callId);
    if (call?.tool === 'context_cat') sourceAt(call.context, call.path).reads++;
    if (call?.tool !== 'context_search') continue;
    const { hits } = JSON.parse(event.data.result) as { hits: { path: string; lines: string }[] };
    for (const [index, { path, lines }] of hits.entries())
      sourceAt(call.context, path).retrievals.push({ query: call.query, rank: index + 1, lines });
  }
  return [...sources.values()];
}
