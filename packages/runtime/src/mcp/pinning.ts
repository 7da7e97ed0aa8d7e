import {
  checkNesting,
  issuesOf,
  toolOfMcp,
  toolResource,
  type Issue,
  type McpDefinition,
  type McpServerResource,
  type ToolResource,
} from '@keelson/contracts';
import { fitsPattern } from '@keelson/policy';
import type { ToolOver } from '@keelson/tools';
import type { Catalog } from '../resources/catalog.ts';
import { compiles } from '../resources/compiles.ts';
import { checkTool } from '../tools/check-tool.ts';

export type McpTool = ToolOver<'mcp'>;

export const madeBy = (server: string): string =>
  `This tool is made from McpServer/${server}; change that one's tools or overrides`;

export const fitsAny = (patterns: readonly string[], tool: string): boolean =>
  patterns.some((pattern) => fitsPattern(pattern, tool));

export function toolsFrom<Extra>(catalog: Catalog<Extra>, server: string): (McpTool & Extra)[] {
  return catalog.ofKind('Tool').filter((tool): tool is McpTool & Extra => tool.mcp?.server === server);
}

/** Patterns count in the order in which they are written, and a tool's own name last. */
function overridesOf({ overrides = {} }: McpServerResource, tool: string): Partial<ToolResource> {
  const fitting = Object.entries(overrides).filter(([pattern]) => fitsPattern(pattern, tool));
  const inOrder = fitting.toSorted(([one], [other]) => Number(one === tool) - Number(other === tool));
  return Object.assign({}, ...inOrder.map(([, fields]) => fields)) as Partial<ToolResource>;
}

/** A server chooses its tools' names, and without a prefix could choose ones that a rule for other tools allows. */
function fieldsOf(server: McpServerResource, pinned: McpDefinition): unknown {
  const { name, url, prefix = `${name}_`, trustAnnotations } = server;
  return {
    kind: 'Tool',
    ...toolOfMcp(pinned, { prefix, trustAnnotations }),
    ...overridesOf(server, pinned.name),
    mcp: { server: name, url, tool: pinned.name, pinned },
  };
}

/** The Tool that a definition becomes, or what is wrong with it. */
export function pin(server: McpServerResource, definition: McpDefinition): McpTool | Issue[] {
  const parsed = toolResource.safeParse(fieldsOf(server, definition));
  if (!parsed.success) return issuesOf(parsed.error);
  const tooDeep = compiles('', () => checkNesting(parsed.data));
  const faults = tooDeep.length > 0 ? tooDeep : checkTool(parsed.data);
  return faults.length > 0 ? faults : (parsed.data as McpTool);
}

/** Why the tool cannot have its name, if another has it. */
export function clashOf({ name, mcp }: McpTool, other: ToolResource | undefined): string | undefined {
  if (!other || (other.mcp?.server === mcp.server && other.mcp.tool === mcp.tool)) return undefined;
  return `"${mcp.tool}" would be named "${name}", as another tool is. Set a prefix, or a name in its overrides`;
}
