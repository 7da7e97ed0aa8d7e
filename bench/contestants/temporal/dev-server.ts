import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Kit } from '../../harness/contestant.ts';
import { findProgram } from '../../harness/programs.ts';

const DYNAMIC_CONFIG = [
  'frontend.enableServerVersionCheck=false',
  'system.enableActivityEagerExecution=true',
  'system.enableEagerWorkflowStart=true',
  // With one shard, the default of 20 polls a second would hold each step of a lone run for 50 ms.
  'history.transferProcessorMaxPollRPS=10000',
  // Otherwise a continue-as-new within a second of the last one is made to wait.
  'history.workflowIdReuseMinimalInterval="0s"',
];

/** Resolves to the server's address. It stores in SQLite, which Temporal does not use in production. */
export async function startDevServer({ freePort, startServer }: Kit, data: string): Promise<string> {
  const cli = findProgram(
    'temporal',
    "Install the Temporal CLI (conda-forge's temporalio-cli) and put it on the PATH.",
  );
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  await startServer({
    name: 'temporal',
    command: cli,
    args: [
      'server',
      'start-dev',
      '--headless',
      '--log-level=error',
      '--ip=127.0.0.1',
      `--port=${port}`,
      `--http-port=${await freePort()}`,
      `--metrics-port=${await freePort()}`,
      `--db-filename=${join(data, 'temporal.db')}`,
      '--sqlite-pragma=journal_mode=WAL',
      '--sqlite-pragma=synchronous=FULL',
      ...DYNAMIC_CONFIG.map((setting) => `--dynamic-config-value=${setting}`),
    ],
    env: { TEMPORAL_VERSION_CHECK_DISABLED: '1' },
    bypassesLibc: true,
    ready: () => execFileSync(cli, ['workflow', 'count', `--address=${address}`], { stdio: 'pipe' }),
  });
  return address;
}
