import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { stringifyJson, type McpChange, type McpDefinition, type McpServerResource } from '@keelson/contracts';
import type { Listing } from '@keelson/tools';
import type { Catalog } from '../resources/catalog.ts';
import { fitsAny, toolsFrom } from './pinning.ts';

export type Change = Pick<McpChange, 'id' | 'tool' | 'change' | 'before' | 'after'>;

const ID_LENGTH = 20;

/** An admin accepts by id, and so accepts only what they were shown. */
function changeOf(tool: string, before: McpDefinition | null, after: McpDefinition | null): Change {
  const hash = createHash('sha256').update(stringifyJson([before, after]));
  const change = before && after ? 'changed' : after ? 'added' : 'removed';
  return { id: hash.digest('hex').slice(0, ID_LENGTH), tool, change, before, after };
}

/** How the tools that are taken from a server differ between their pins and its listing. */
export function changesIn(listing: Listing | undefined, server: McpServerResource, catalog: Catalog): Change[] {
  if (!listing) return [];
  const pinned = new Map(toolsFrom(catalog, server.name).map(({ mcp }) => [mcp.tool, mcp.pinned]));
  const offered = new Map(listing.tools.map((definition) => [definition.name, definition]));
  return [...new Set([...pinned.keys(), ...offered.keys()])]
    .filter((tool) => fitsAny(server.tools, tool) && !isDeepStrictEqual(pinned.get(tool), offered.get(tool)))
    .toSorted()
    .map((tool) => changeOf(tool, pinned.get(tool) ?? null, offered.get(tool) ?? null));
}
