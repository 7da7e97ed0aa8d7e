import { isJsonObject } from '@keelson/contracts';
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import type { GateTool } from '../definition.ts';

const wordsOf = (text: string): string[] => text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').split(/[^\p{L}\p{N}]+/u);

function indexOf(tools: readonly GateTool[]): MiniSearch {
  const index = new MiniSearch({
    fields: ['name', 'description', 'more'],
    tokenize: wordsOf,
    processTerm: stemmer,
    searchOptions: { boost: { name: 3, more: 0.3 }, prefix: (term) => term.length > 3 },
  });
  index.addAll(
    tools.map(({ traits: { name }, offer: { description, schema }, resource }, id) => {
      const parameters = isJsonObject(schema.properties) ? Object.keys(schema.properties) : [];
      return { id, name, description, more: [resource?.details, ...parameters].join(' ') };
    }),
  );
  return index;
}

/** Tools that are too many to offer. The index is made at the first search. */
export class ToolIndex {
  readonly tools: readonly GateTool[];
  #index: MiniSearch | undefined;

  constructor(tools: readonly GateTool[]) {
    this.tools = tools;
  }

  /** Those that the query names come first, and then the best matches. */
  search(query: string): GateTool[] {
    const names = new Set(query.split(/[\s,]+/));
    const named = this.tools.filter(({ offer }) => names.has(offer.name));
    const ranked = (this.#index ??= indexOf(this.tools))
      .search(query)
      .flatMap(({ id }) => this.tools[id as number] ?? []);
    return [...new Set([...named, ...ranked])];
  }
}
