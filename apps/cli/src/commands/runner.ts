import { hostname } from 'node:os';
import type { Schemas } from '@keelson/sdk';
import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { untilStopped } from '../server/signals.ts';
import { jsonText } from '../terminal/escape.ts';
import { note, print, printList, type Format } from '../terminal/output.ts';
import { describeRunner, logRunnerEvent } from '../terminal/runner.ts';
import { describeChanges } from './apply.ts';
import { clientCommand, listCommand, wholeNumber } from './options.ts';

interface ServeOptions extends Format {
  name: string;
  concurrency: number;
  accept?: boolean;
  print?: boolean;
}

/** Long enough to end a program that ignores being asked to. */
const EXIT_MS = 1500;

async function serve(files: string[], options: ServeOptions): Promise<void> {
  const keelson = options.print ? undefined : await connect();
  // The MCP client and the TypeScript loader take a while to load, and no other command needs them.
  const { Toolbox } = await import('@keelson/runner');
  const toolbox = await Toolbox.open(files);
  try {
    const { tools } = toolbox;
    if (!keelson) {
      const resources = tools.map(({ name, definition }) => ({ kind: 'Tool', name, runner: {}, ...definition }));
      return console.log(jsonText(resources, 2));
    }
    const stopped = untilStopped();
    const starting = keelson.runners.serve({
      ...options,
      tools,
      onEvent: (event) => logRunnerEvent(options, event),
    });
    // An MCP server may change its tools while the first ones are being registered.
    toolbox.onChange = async () => (await starting).setTools(toolbox.tools);
    const runner = await starting;
    await Promise.race([runner.done, stopped]);
    if (!options.json) note('Finishing the calls under way. Another signal aborts them.');
    await Promise.race([runner.stop(), untilStopped().then(() => runner.stop({ now: true }))]);
  } finally {
    await toolbox.close();
    // A module's own connections and timers must not keep the process from ending.
    setTimeout(() => process.exit(), EXIT_MS).unref();
  }
}

async function list(options: Format): Promise<void> {
  const counted = ({ tools }: Schemas['Runner'], served: boolean): string =>
    `${tools.filter(({ status }) => (status === 'served') === served).length}`;
  await printList(options, (await connect()).runners.list(), {
    ID: ({ id }) => id,
    NAME: ({ name }) => name,
    STATUS: ({ connected }) => (connected ? 'connected' : 'silent'),
    SERVES: (runner) => counted(runner, true),
    'TO ACCEPT': (runner) => counted(runner, false),
  });
}

async function listTools(options: Format): Promise<void> {
  await printList(options, (await connect()).runners.tools(), {
    TOOL: ({ name }) => name,
    WAITING: ({ waiting }) => `${waiting}`,
    RUNNING: ({ running }) => `${running}`,
    HELD: ({ held }) => `${held}`,
    RUNNERS: ({ runners }) => runners.join(', ') || 'none',
  });
}

async function show(id: string, options: Format): Promise<void> {
  print(options, await (await connect()).runners.read(id), describeRunner);
}

async function accept(id: string, tools: string[], options: Format): Promise<void> {
  const result = await (await connect()).runners.accept(id, tools.length > 0 ? { tools } : {});
  print(options, result, () => describeChanges(result) || 'There was nothing to accept.');
}

export function addRunner(program: Command): void {
  clientCommand(program, 'runner', 'Serve functions, programs and MCP servers from this machine as tools')
    .argument('<files...>', "modules that export tools, skills' folders, or runner files in YAML or JSON")
    .option('--name <name>', "shown in the console and in each run's log", hostname())
    .option('--concurrency <count>', 'how many calls to work on at once', wholeNumber(1, 1000), 10)
    .option('--accept', "apply new and changed definitions at the start; takes an admin's key")
    .option('--print', 'print the tools as resources for apply, and serve nothing')
    .action(serve);
  const runners = program.command('runners').description('See the runners, and accept their tools');
  listCommand(runners, 'List the runners').action(list);
  clientCommand(runners, 'tools', 'List the tools that need a runner, with who serves them').action(listTools);
  clientCommand(runners, 'show <id>', "Show a runner's tools, and how they differ from those accepted").action(show);
  clientCommand(runners, 'accept <id> [tools...]', "Apply a runner's new and changed definitions").action(accept);
}
