import { Command, Option } from 'commander';
import type { PlatformOptions } from './server/platform.ts';

export async function main(argv: string[], root: string): Promise<void> {
  const program = new Command('keelson');
  program
    .command('serve')
    .description('Run in production on DATABASE_URL, migrating it first')
    .addOption(new Option('--role <role>', 'what this process does').choices(['all', 'api', 'worker']).default('all'))
    .option('--port <port>', 'the port to listen on', Number, 4700)
    .option('--host <host>', 'the address to listen on', '0.0.0.0')
    .action(async (options: Omit<PlatformOptions, 'root'>) =>
      (await import('./server/serve.ts')).serve({ ...options, root }),
    );
  program
    .command('admin')
    .description('Work on DATABASE_URL directly')
    .command('rebuild')
    .description('Make runs, waits and the ledger anew from the log')
    .option('--tenant <id>', 'only this tenant')
    .action(async ({ tenant }: { tenant?: string }) => (await import('./server/rebuild.ts')).rebuild(root, tenant));
  await program.parseAsync(argv, { from: 'user' });
}
