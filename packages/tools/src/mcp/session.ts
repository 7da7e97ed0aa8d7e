import {
  CAPS,
  mcpDefinition,
  mcpResult,
  parseJson,
  withDoubles,
  type JsonObject,
  type McpDefinition,
  type McpResult,
} from '@keelson/contracts';
import { redact } from '@keelson/egress';
import { Client, type Tool } from '@modelcontextprotocol/client';
import { SHORTEST_UNSENT_SECRET } from '../hidden.ts';
import { errand, type Exchange } from './exchange.ts';
import type { Link } from './link.ts';
import { Relay } from './relay.ts';

/** What a server says of itself and its tools. */
export interface Listing {
  protocolVersion: string;
  software: string | undefined;
  tools: McpDefinition[];
}

interface Request {
  definition: McpDefinition;
  args: JsonObject;
  headers: Record<string, string>;
  signal: AbortSignal;
}

const LONGEST_SOFTWARE = 200;

/** The exchange has the only clock, and this keeps the SDK's from running out first. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/** As the definition reads after it was stored, so that the two can be compared. */
function definitionOf(tool: Tool, told: string[]): McpDefinition {
  const clean = (_key: string, value: unknown): unknown => (typeof value === 'string' ? redact(value, told) : value);
  return mcpDefinition.parse(parseJson(JSON.stringify(tool, clean)));
}

/** A conversation with a server in whichever revision it speaks. It holds no connection between requests. */
export class Session {
  readonly #link: Link;
  readonly #relay: Relay;
  readonly #client = new Client(
    { name: 'Keelson', version: '1' },
    { versionNegotiation: { mode: 'auto' }, inputRequired: { autoFulfill: false }, logger: {} },
  );
  readonly #calls = new Set<Promise<unknown>>();
  #opening: Promise<void> | undefined;
  #listing: Promise<Listing> | undefined;
  #isOpen = false;

  constructor(link: Link) {
    this.#link = link;
    this.#relay = new Relay(link);
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Whether the server keeps something for it, which it can forget. */
  get isStateful(): boolean {
    return this.#relay.sessionId !== undefined;
  }

  /** Opens the session if need be. Calls that leave together share one listing. */
  list(): Promise<Listing> {
    return (this.#listing ??= this.#list().finally(() => (this.#listing = undefined)));
  }

  async call({ definition, args, headers, signal }: Request, exchange: Exchange): Promise<McpResult> {
    const { name, inputSchema } = definition;
    const calling = this.#relay.through(exchange, (options) =>
      this.#client.callTool(
        { name, arguments: withDoubles(args) as JsonObject },
        // With a definition the SDK never sends a call again. The output schema is for the engine to check.
        { ...options, headers, signal, timeout: NO_TIMEOUT_MS, toolDefinition: { name, inputSchema } as Tool },
      ),
    );
    this.#calls.add(calling);
    const result = await calling.finally(() => this.#calls.delete(calling));
    const exact = result.structuredContent === undefined ? undefined : exchange.exactResult();
    return mcpResult.parse(exact ?? result);
  }

  /** Waits for what is under way. */
  async close(): Promise<void> {
    await Promise.allSettled([this.#listing, ...this.#calls]);
    await this.#client.close();
  }

  async #list(): Promise<Listing> {
    const client = this.#client;
    await (this.#opening ??= client.connect(this.#relay));
    this.#isOpen = true;
    const { tools } = await errand(
      this.#link.egress,
      (exchange) =>
        this.#relay.through(exchange, (options) => client.listTools(undefined, { ...options, cacheMode: 'bypass' })),
      CAPS.mcpListingBytes,
    );
    const told = this.#link.told().filter(({ length }) => length >= SHORTEST_UNSENT_SECRET);
    const software = client.getServerVersion();
    return {
      protocolVersion: client.getNegotiatedProtocolVersion() ?? '',
      software: software && redact(`${software.name} ${software.version}`, told, LONGEST_SOFTWARE),
      // Of two with one name the last stands, for pinning and checking alike.
      tools: [...new Map(tools.map((tool) => [tool.name, definitionOf(tool, told)])).values()],
    };
  }
}
