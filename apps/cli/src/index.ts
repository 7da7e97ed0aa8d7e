import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { addApply } from './commands/apply.ts';
import { addApprovals } from './commands/approvals.ts';
import { addCredentials } from './commands/credentials.ts';
import { addContexts } from './commands/contexts.ts';
import { addFiles } from './commands/files.ts';
import { addImport } from './commands/import.ts';
import { addKillSwitches } from './commands/kill-switches.ts';
import { addLog } from './commands/log.ts';
import { addMcp } from './commands/mcp.ts';
import { addMemories } from './commands/memories.ts';
import { addPolicy } from './commands/policy.ts';
import { addRun } from './commands/run.ts';
import { addRunner } from './commands/runner.ts';
import { addRuns } from './commands/runs.ts';
import { addSecrets } from './commands/secrets.ts';
import { addServers } from './commands/servers.ts';
import { addWaits } from './commands/waits.ts';
import { EXIT_CODES_HELP, reportFailure } from './failure.ts';

export type { Example, ExampleContext, RunningExample } from './dev/example.ts';

const SETTINGS_HELP = `
Commands reach the server at KEELSON_URL with KEELSON_API_KEY.
Without them they use your running "keelson dev", as its admin.
`;

function createProgram(root: string): Command {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string };
  const program = new Command('keelson')
    .description('Runs AI agents behind a policy gate, budgets and an append-only log')
    .version(version)
    .addHelpText('after', SETTINGS_HELP + EXIT_CODES_HELP)
    .exitOverride();
  program.commandsGroup('Work with a server:');
  for (const add of [
    addApply,
    addImport,
    addSecrets,
    addCredentials,
    addRun,
    addRuns,
    addFiles,
    addMemories,
    addContexts,
    addApprovals,
    addWaits,
    addPolicy,
    addKillSwitches,
    addRunner,
    addLog,
  ])
    add(program);
  addMcp(program);
  addServers(program.commandsGroup('Run a server:'), root);
  return program.commandsGroup('Other:').helpCommand(true);
}

/** `root` is the folder of the `keelson` package. */
export async function main(argv: string[], root: string): Promise<void> {
  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? 0 : reportFailure(error, false)),
  );
  try {
    await createProgram(root).parseAsync(argv, { from: 'user' });
  } catch (error) {
    process.exitCode = reportFailure(error, argv.includes('--json'));
  }
}
