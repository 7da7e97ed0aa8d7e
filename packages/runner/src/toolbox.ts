import { dirname, resolve } from 'node:path';
import { messageOf } from '@keelson/contracts';
import type { RunnerTool } from '@keelson/sdk';
import { commandTool } from './commands/command-tool.ts';
import { StdioServer } from './mcp/stdio-server.ts';
import { toolsOfModule } from './modules.ts';
import { readRunnerFile } from './runner-file.ts';
import { manifestAt } from './skills/folder.ts';
import { scriptTool } from './skills/script-tool.ts';

const RUNNER_FILE = /\.(ya?ml|json)$/i;

const about = <Result>(place: string, work: Promise<Result>): Promise<Result> =>
  work.catch((cause: unknown) => Promise.reject(new Error(`${place}: ${messageOf(cause)}`, { cause })));

/** The tools of runner files, modules and skills, with the processes behind them. */
export class Toolbox {
  /** Hears that an MCP server has changed its tools. */
  onChange: (() => Promise<void>) | undefined;
  readonly #fixed: RunnerTool[] = [];
  readonly #servers: StdioServer[] = [];

  static async open(files: readonly string[]): Promise<Toolbox> {
    const toolbox = new Toolbox();
    try {
      for (const file of files) await toolbox.#add(file);
      const names = toolbox.#all().map(({ name }) => name);
      const twice = names.find((name, at) => names.indexOf(name) < at);
      if (twice) throw new Error(`Two tools are named "${twice}". Rename one, or give an MCP server a prefix`);
      if (names.length === 0) throw new Error('There are no tools to serve');
      return toolbox;
    } catch (error) {
      await toolbox.close();
      throw error;
    }
  }

  /** A name that an MCP server takes later does not displace the team's own tool. */
  get tools(): RunnerTool[] {
    return this.#all().filter((tool, at, all) => all.findIndex(({ name }) => name === tool.name) === at);
  }

  async close(): Promise<void> {
    await Promise.all(this.#servers.map((server) => server.close()));
  }

  #all(): RunnerTool[] {
    return [...this.#fixed, ...this.#servers.flatMap((server) => server.tools)];
  }

  async #add(path: string): Promise<void> {
    const manifest = await manifestAt(path);
    if (!manifest) return RUNNER_FILE.test(path) ? this.#addFile(path) : this.#addModule(path);
    this.#fixed.push(await about(path, scriptTool({ folder: '.', env: {}, secrets: [] }, dirname(manifest))));
  }

  async #addModule(file: string): Promise<void> {
    this.#fixed.push(...(await about(file, toolsOfModule(resolve(file)))));
  }

  async #addFile(file: string): Promise<void> {
    const { modules, commands, mcp, skills } = await readRunnerFile(file);
    const base = dirname(file);
    for (const module of modules) await this.#addModule(resolve(base, module));
    for (const spec of commands) this.#fixed.push(await about(`${file}: ${spec.name}`, commandTool(spec, base)));
    for (const spec of skills) this.#fixed.push(await about(`${file}: ${spec.folder}`, scriptTool(spec, base)));
    for (const spec of mcp) {
      const started = StdioServer.start(spec, base, async () => this.onChange?.());
      this.#servers.push(await about(`${file}: ${spec.name}`, started));
    }
  }
}
