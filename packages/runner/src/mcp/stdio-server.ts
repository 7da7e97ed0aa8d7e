import { isDeepStrictEqual } from 'node:util';
import { messageOf, suggestion, toolOfMcp, type McpDefinition } from '@keelson/contracts';
import { redact } from '@keelson/egress';
import type { CallContext, CallResult, RunnerTool, ToolFields } from '@keelson/sdk';
import type { McpServerSpec } from '../runner-file.ts';
import { workplaceOf, type Workplace } from '../workplace.ts';
import { Connection } from './connection.ts';
import { resultOfAnswer, resultOfFailure } from './results.ts';

/** Unless its annotations are trusted, the effect and the labels are left to an admin. */
function fieldsOf(spec: McpServerSpec, definition: McpDefinition): ToolFields & { name: string } {
  const { effect, labels, ...fields } = toolOfMcp(definition, spec);
  const own = spec.overrides[definition.name] as ToolFields | undefined;
  const runner = { ...own?.runner, hints: definition.annotations };
  return { ...fields, ...(spec.trustAnnotations && { effect, labels }), ...own, runner };
}

/** An MCP server that the runner starts, and starts again when it has ended. */
export class StdioServer {
  readonly #spec: McpServerSpec;
  readonly #workplace: Workplace;
  readonly #onChange: () => Promise<void>;
  #connection: Promise<Connection> | undefined;
  #definitions: McpDefinition[] = [];
  #announced = Promise.resolve();

  private constructor(spec: McpServerSpec, workplace: Workplace, onChange: () => Promise<void>) {
    this.#spec = spec;
    this.#workplace = workplace;
    this.#onChange = onChange;
  }

  /** `onChange` is called when its tools are no longer those that it gave. */
  static async start(spec: McpServerSpec, base: string, onChange: () => Promise<void>): Promise<StdioServer> {
    const server = new StdioServer(spec, await workplaceOf(spec, base), onChange);
    try {
      const names = (await server.#refresh()).listed.map(({ name }) => name);
      const missing = [...(spec.only ?? []), ...Object.keys(spec.overrides)].find((name) => !names.includes(name));
      if (missing !== undefined) throw new Error(`The server has no tool "${missing}".${suggestion(missing, names)}`);
      return server;
    } catch (error) {
      await server.close();
      throw error;
    }
  }

  get tools(): RunnerTool[] {
    return this.#definitions.map((offered) => {
      const { name, ...definition } = fieldsOf(this.#spec, offered);
      return { name, definition, perform: (call) => this.#perform(offered, call) };
    });
  }

  async close(): Promise<void> {
    await (await this.#connection?.catch(() => undefined))?.close();
  }

  /** Calls that find the server gone at the same time share one new process. */
  async #connect(): Promise<Connection> {
    const known = this.#connection;
    const connection = await known?.catch(() => undefined);
    if (connection && !connection.hasEnded) return connection;
    // A failed look is made up for by the one before the next call.
    const onNotice = (): void => void this.#refresh().catch(() => {});
    if (this.#connection === known || !this.#connection)
      this.#connection = Connection.open(this.#spec, this.#workplace, onNotice);
    return this.#connection;
  }

  async #refresh(signal?: AbortSignal): Promise<{ connection: Connection; listed: McpDefinition[] }> {
    const connection = await this.#connect();
    const listed = await connection.list(signal);
    const definitions = listed.filter(({ name }) => this.#spec.only?.includes(name) ?? true);
    if (!isDeepStrictEqual(definitions, this.#definitions)) {
      this.#definitions = definitions;
      this.#announced = this.#onChange();
    }
    await this.#announced;
    return { connection, listed };
  }

  /** The call was judged as a call to `offered`, so it is sent only if the server still has just that. */
  async #perform(offered: McpDefinition, call: CallContext): Promise<CallResult> {
    const { hidden } = this.#workplace;
    const now = await this.#refresh(call.signal).catch((error: unknown) => redact(messageOf(error), hidden));
    if (typeof now === 'string') return { outcome: 'error', result: `The call was not sent. ${now}`, transient: true };
    const current = now.listed.find(({ name }) => name === offered.name);
    if (!isDeepStrictEqual(current, offered))
      return { outcome: 'returned', result: 'The MCP server has changed the tool' };
    try {
      return await resultOfAnswer(await now.connection.call(offered.name, call), offered, hidden);
    } catch (error) {
      call.signal.throwIfAborted();
      return resultOfFailure(error, call, hidden);
    }
  }
}
