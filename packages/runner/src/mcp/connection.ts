import { CAPS, mcpDefinition, mcpResult, messageOf, type McpDefinition, type McpResult } from '@keelson/contracts';
import type { CallContext } from '@keelson/sdk';
import { Client } from '@modelcontextprotocol/client';
import { z } from 'zod';
import type { McpServerSpec } from '../runner-file.ts';
import type { Workplace } from '../workplace.ts';
import { PipeTransport } from './pipe-transport.ts';

const listing = z.object({ tools: z.array(mcpDefinition), nextCursor: z.string().nullish() });

/** Long enough for `npx` to fetch the server first. */
const START_MS = 120_000;

/** The call's own signal ends it. */
const NO_LIMIT_MS = 2 ** 31 - 1;

/** One process of an MCP server, from its start to its end. */
export class Connection {
  readonly #client: Client;
  readonly #transport: PipeTransport;

  private constructor({ command, protocol }: McpServerSpec, workplace: Workplace) {
    const versionNegotiation = protocol && { mode: { pin: protocol } };
    this.#client = new Client({ name: 'keelson-runner', version: '1' }, { versionNegotiation });
    this.#transport = new PipeTransport(command, workplace);
  }

  static async open(spec: McpServerSpec, workplace: Workplace, onChange: () => void): Promise<Connection> {
    const connection = new Connection(spec, workplace);
    connection.#client.setNotificationHandler('notifications/tools/list_changed', onChange);
    try {
      await connection.#explained(connection.#client.connect(connection.#transport, { timeout: START_MS }));
      return connection;
    } catch (error) {
      await connection.close();
      throw new Error(`The MCP server did not start: ${messageOf(error)}`, { cause: error });
    }
  }

  get hasEnded(): boolean {
    return this.#transport.ending !== undefined;
  }

  /** Asks the server each time, since it need not announce a change. */
  async list(signal?: AbortSignal): Promise<McpDefinition[]> {
    const tools: McpDefinition[] = [];
    let cursor: string | undefined;
    for (let pages = 0; pages < CAPS.toolsPerRunner && tools.length <= CAPS.toolsPerRunner; pages++) {
      const page = await this.#explained(
        this.#client.request({ method: 'tools/list', params: { cursor } }, listing, { signal }),
      );
      tools.push(...page.tools);
      if (!page.nextCursor) return tools;
      cursor = page.nextCursor;
    }
    throw new Error(`The MCP server lists more than ${CAPS.toolsPerRunner} tools.`);
  }

  call(name: string, { args, signal }: CallContext): Promise<McpResult> {
    const request = { method: 'tools/call', params: { name, arguments: args } };
    return this.#explained(this.#client.request(request, mcpResult, { signal, timeout: NO_LIMIT_MS }));
  }

  close(): Promise<void> {
    return this.#transport.close();
  }

  /** The SDK says only that the connection has closed. */
  #explained<Result>(request: Promise<Result>): Promise<Result> {
    return request.catch((error: Error) => Promise.reject(this.#transport.ending ?? error));
  }
}
