import type { Schemas } from '@keelson/sdk';
import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { uploadAll } from '../client/upload.ts';
import { watch, type WatchOptions } from '../client/watch.ts';
import { textOrStdin } from '../terminal/input.ts';
import { jsonValue, limitsOf, pairs, repeated, watchingCommand, withLimits, type LimitOptions } from './options.ts';

interface RunOptions extends WatchOptions, LimitOptions {
  user?: Record<string, unknown>;
  metadata?: Record<string, string>;
  externalId?: string;
  untrusted?: boolean;
  file?: string[];
  tool?: string[];
  directives?: string;
  toolChoice?: string;
  state?: Schemas['Records'];
}

const endUser = (text: string): unknown => (text.startsWith('{') ? jsonValue(text) : { id: text });

async function run(agent: string, input: string, options: RunOptions): Promise<void> {
  const { user, metadata, externalId, untrusted, tool: tools, directives, toolChoice, state } = options;
  const keelson = await connect();
  const started = await keelson.runs.start({
    agent,
    input: await textOrStdin(input),
    files: await uploadAll(keelson, options.file),
    trusted: !untrusted,
    onBehalfOf: user,
    limits: limitsOf(options),
    metadata,
    externalId,
    tools,
    directives,
    toolChoice,
    state,
  });
  await watch(keelson, started, options);
}

export function addRun(program: Command): void {
  withLimits(watchingCommand(program, 'run', 'Start a run, and show it until it waits or ends'))
    .argument('<agent>', "the agent's name")
    .argument('<input>', 'the first message; - reads standard input')
    .option('--file <path>', 'give the run a file; may be repeated', repeated)
    .option('--user <id>', 'the end user: an id, or a JSON object with an id and attributes', endUser)
    .option('--tool <name>', "narrow the agent's tools to this; may be repeated", repeated)
    .option('--directives <text>', "add to the agent's directives")
    .option('--tool-choice <name>', 'a tool that the model must call first')
    .option('--state <json>', 'initial records, by class and id', jsonValue)
    .option('--metadata <key=value>', 'kept with the run; may be repeated', pairs)
    .option('--external-id <id>', 'your own id; one seen before gives that run')
    .option('--untrusted', 'the input comes from an outsider')
    .action(run);
}
