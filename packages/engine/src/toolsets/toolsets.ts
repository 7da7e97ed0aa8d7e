import { stringifyJson, type AgentResource, type EventData } from '@keelson/contracts';
import { LRUCache } from 'lru-cache';
import { AT_HAND } from '../built-ins/catalog.ts';
import { DESCRIBE_TOOL } from '../built-ins/describe-tool.ts';
import { GIVE_UP } from '../built-ins/give-up.ts';
import { INSPECT_SELF } from '../built-ins/inspect-self.ts';
import { SEARCH_TOOLS } from '../built-ins/search-tools.ts';
import type { Definition, Equipment, GateTool, Toolset } from '../definition.ts';
import { digest } from '../digest.ts';
import { ToolIndex } from './tool-index.ts';

type Terms = Pick<EventData<'run.created'>, 'tools' | 'directives'>;

const MOST_TOOLSETS = 200;
const DEFAULT_TOOL_TOKENS = 8000;
const CHARACTERS_PER_TOKEN = 4;
const MOST_NAMES_LISTED = 200;

/** Knowing their names, a model seldom has to guess what to search for. */
function searchToolFor({ tools }: ToolIndex): GateTool {
  const { offer } = SEARCH_TOOLS;
  const names =
    tools.length <= MOST_NAMES_LISTED ? ` They are: ${tools.map((tool) => tool.offer.name).join(', ')}` : '';
  return { ...SEARCH_TOOLS, offer: { ...offer, description: offer.description + names } };
}

/** What each of an agent's requests begins with: the same for all runs, unless one narrows it or has loaded more. */
export class Toolsets {
  readonly #agent: AgentResource;
  readonly #equipment: Required<Equipment>;
  readonly #toolNamed: Definition['toolNamed'];
  readonly #made = new LRUCache<string, Toolset>({ max: MOST_TOOLSETS });
  readonly #keys = new WeakMap<Terms, string>();

  constructor(agent: AgentResource, equipment: Required<Equipment>, toolNamed: Definition['toolNamed']) {
    this.#agent = agent;
    this.#equipment = equipment;
    this.#toolNamed = toolNamed;
  }

  of(terms: Terms, loaded: readonly string[]): Toolset {
    const key = this.#keyOf(terms) + loaded.join(' ');
    let toolset = this.#made.get(key);
    if (!toolset)
      this.#made.set(key, (toolset = loaded.length > 0 ? this.#extended(terms, loaded) : this.#plain(terms)));
    return toolset;
  }

  #keyOf(terms: Terms): string {
    if ((terms.tools ?? terms.directives) === undefined) return '+';
    if (!this.#keys.has(terms)) this.#keys.set(terms, digest(stringifyJson([terms.tools, terms.directives])));
    return `${this.#keys.get(terms)}+`;
  }

  #allowed(names: readonly string[], { tools: narrowed }: Terms): GateTool[] {
    return names.filter((name) => narrowed?.includes(name) ?? true).flatMap((name) => this.#toolNamed(name) ?? []);
  }

  #plain(terms: Terms): Toolset {
    const {
      tools: names,
      directives,
      context: { toolTokens = DEFAULT_TOOL_TOKENS, keepTools = [] } = {},
    } = this.#agent;
    const own = this.#allowed(names, terms);
    const searchable = own.filter(({ traits }) => !traits.builtIn && !keepTools.includes(traits.name));
    const isLarge = stringifyJson(searchable.map(({ offer }) => offer)).length > toolTokens * CHARACTERS_PER_TOKEN;
    const hidden = isLarge && searchable.length > 1 ? new ToolIndex(searchable) : undefined;
    const offered = [
      ...own.filter((tool) => !hidden?.tools.includes(tool)),
      ...(hidden ? [searchToolFor(hidden), INSPECT_SELF] : []),
      ...this.#allowed(this.#equipment.builtIns, {}),
    ];
    if (offered.length > 0 || this.#equipment.forced.length > 0) offered.push(GIVE_UP);
    if (own.some(({ resource }) => resource?.details ?? resource?.examples)) offered.push(DESCRIBE_TOOL);
    const system = [directives, this.#equipment.directives, terms.directives].filter(Boolean).join('\n\n');
    return this.#assemble(system, offered, hidden);
  }

  #extended(terms: Terms, loaded: readonly string[]): Toolset {
    const { system, offers, tools, hidden } = this.of(terms, []);
    const loadable = this.#allowed(this.#equipment.loadable, terms);
    const added = this.#allowed(loaded, {}).filter(
      (tool) => AT_HAND.includes(tool) || tools.has(tool.offer.name) || loadable.includes(tool),
    );
    return this.#assemble(system, [...offers.flatMap(({ name }) => tools.get(name) ?? []), ...added], hidden);
  }

  #assemble(system: string, offered: readonly GateTool[], hidden: ToolIndex | undefined): Toolset {
    const byName = (tools: readonly GateTool[]): Map<string, GateTool> =>
      new Map(tools.map((tool) => [tool.offer.name, tool]));
    const offers = [...byName(offered).values()].map(({ offer }) => offer);
    const preamble = stringifyJson([system, offers, this.#agent.output]);
    return {
      system,
      tools: byName([...(hidden?.tools ?? []), ...offered]),
      offers,
      hidden,
      preamble: {
        digest: digest(preamble),
        bytes: Buffer.byteLength(preamble),
        mix: [system.length, preamble.length - system.length],
      },
    };
  }
}
