import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  CAPS,
  describeIssue,
  Problem,
  suggestion,
  type Issue,
  type McpDefinition,
  type McpServerResource,
  type Resource,
  type Versioned,
} from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { Catalog, placedIn } from '../resources/catalog.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { askServer, keepAnswer, type Answer } from './listings.ts';
import { clashOf, fitsAny, madeBy, pin, toolsFrom, type McpTool } from './pinning.ts';

interface Request {
  given: Resource[];
  /** Those of them that are new or have changed. */
  servers: McpServerResource[];
  discover: boolean;
}

interface Taken {
  made: McpTool[];
  dropped: Versioned[];
  warnings: Issue[];
  /** Stores what the servers said. */
  keep(tables: TenantTables): Promise<void>;
}

interface Findings {
  tools: McpTool[];
  faults: Issue[];
  warnings: Issue[];
}

type Placed = Issue & { about: Resource };

function newPatterns(server: McpServerResource, current: Configuration): string[] {
  const old = current.find('McpServer', server.name)?.tools ?? [];
  return server.tools.filter((pattern) => !old.includes(pattern));
}

/** An apply pins only what it newly asks for. What the server has changed or added besides stays held. */
function definitionsOf(server: McpServerResource, current: Configuration, offered: McpDefinition[]): McpDefinition[] {
  const pinned = toolsFrom(current, server.name).map(({ mcp }) => mcp.pinned);
  const asked = newPatterns(server, current);
  const isNew = ({ name }: McpDefinition): boolean => fitsAny(asked, name) && !pinned.some((old) => old.name === name);
  return [...pinned.filter(({ name }) => fitsAny(server.tools, name)), ...offered.filter(isNew)];
}

function unmatched(path: string, patterns: string[], definitions: McpDefinition[], whose: string): Issue[] {
  const names = definitions.map(({ name }) => name);
  return patterns
    .filter((pattern) => pattern !== '*' && !names.some((name) => fitsAny([pattern], name)))
    .map((pattern) => ({ path, message: `No tool ${whose} fits "${pattern}".${suggestion(pattern, names)}` }));
}

/** One tool that the server has got wrong does not keep out the others, unless it is asked for by name. */
async function pinAll(server: McpServerResource, definitions: McpDefinition[]): Promise<Findings> {
  const findings: Findings = { tools: [], faults: [], warnings: [] };
  for (const definition of definitions) {
    const { name } = definition;
    const tool = pin(server, definition);
    if (Array.isArray(tool)) {
      const why = tool.map(describeIssue).join('; ');
      const isServersFault = Array.isArray(pin({ ...server, overrides: {} }, definition));
      const issue = { path: isServersFault ? 'tools' : 'overrides', message: `"${name}" cannot be taken: ${why}` };
      (isServersFault && !server.tools.includes(name) ? findings.warnings : findings.faults).push(issue);
    } else findings.tools.push(tool);
    await yieldToOthers();
  }
  return findings;
}

async function takeFrom(server: McpServerResource, current: Configuration, answer?: Answer): Promise<Findings> {
  const refuse = (path: string, message: string): Findings => ({
    tools: [],
    faults: [{ path, message }],
    warnings: [],
  });
  if (answer?.error !== undefined) return refuse('url', `Its tools could not be listed: ${answer.error}`);
  const offered = answer?.listing.tools ?? [];
  const definitions = definitionsOf(server, current, offered);
  if (definitions.length > CAPS.toolsPerMcpServer) {
    return refuse('tools', `At most ${CAPS.toolsPerMcpServer} tools can be taken, and these are ${definitions.length}`);
  }
  const findings = await pinAll(server, definitions);
  const asked = newPatterns(server, current);
  if (answer) findings.faults.push(...unmatched('tools', asked, offered, 'of the server'));
  if (answer ?? asked.length === 0) {
    findings.faults.push(...unmatched('overrides', Object.keys(server.overrides ?? {}), definitions, 'that is taken'));
  }
  return findings;
}

/** A tool of a server can be sent along as it is, as in an export, but cannot be written by hand. */
function handMade(given: Resource[], next: Catalog): Placed[] {
  return new Catalog(given).ofKind('Tool').flatMap((about) => {
    const standing = next.find('Tool', about.name);
    const server = (standing?.mcp ?? about.mcp)?.server;
    const isAsMade = isDeepStrictEqual({ ...standing, version: 0 }, { ...about, version: 0 });
    return server === undefined || isAsMade ? [] : { about, path: 'mcp', message: madeBy(server) };
  });
}

async function askAll(
  runtime: Runtime,
  current: Configuration,
  servers: McpServerResource[],
): Promise<Map<McpServerResource, Answer>> {
  const toAsk = servers.filter((server) => newPatterns(server, current).length > 0);
  if (toAsk.length > CAPS.mcpServersAskedPerApply) {
    throw new Problem(
      'too_large',
      `One apply can take new tools from at most ${CAPS.mcpServersAskedPerApply} MCP servers`,
    );
  }
  const answers = toAsk.map(async (server) => [server, await askServer(runtime, current, server)] as const);
  return new Map(await Promise.all(answers));
}

/** The tools that an apply of these servers makes and drops. Throws for what is wrong with them. */
export async function takeTools(
  runtime: Runtime,
  current: Configuration,
  { given, servers, discover }: Request,
): Promise<Taken> {
  const answers = await askAll(runtime, current, discover ? servers : []);
  const before: Versioned[] = servers.flatMap(({ name }) => toolsFrom(current, name));
  const others = new Catalog(current.all().filter((resource) => !before.includes(resource)));
  const made = new Map<string, McpTool>();
  const [faults, warnings]: [Placed[], Placed[]] = [[], []];
  for (const about of servers) {
    const findings = await takeFrom(about, current, answers.get(about));
    for (const tool of findings.tools) {
      const message = clashOf(tool, made.get(tool.name) ?? others.find('Tool', tool.name));
      if (message) findings.faults.push({ path: 'prefix', message });
      else made.set(tool.name, tool);
    }
    faults.push(...findings.faults.map((issue) => ({ ...issue, about })));
    warnings.push(...findings.warnings.map((issue) => ({ ...issue, about })));
  }
  if (faults.length === 0) faults.push(...handMade(given, new Catalog<unknown>([...others.all(), ...made.values()])));
  const placed = (issues: Placed[]): Issue[] => issues.map((issue) => placedIn(given, issue));
  if (faults.length > 0) throw Problem.of('invalid_resources', placed(faults));

  const sent = new Catalog(given);
  return {
    made: [...made.values()].filter(({ name }) => !sent.find('Tool', name)),
    dropped: before.filter(({ name }) => !made.has(name) && !sent.find('Tool', name)),
    warnings: placed(warnings),
    async keep(tables): Promise<void> {
      for (const [server, answer] of answers) await keepAnswer(tables, current.tenantId, server, answer);
    },
  };
}
