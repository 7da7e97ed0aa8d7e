import { InvalidArgumentError, Option, type Command } from 'commander';
import type { DevOptions } from '../dev/dev.ts';
import type { InviteOptions } from '../server/people.ts';
import type { PlatformOptions } from '../server/platform.ts';
import { amount, wholeNumber } from './options.ts';

const portOption = (): Option =>
  new Option('--port <port>', 'the port to listen on; 0 takes a free one')
    .argParser(wholeNumber(0, 65_535))
    .default(4700);

function price(text: string): DevOptions['price'] {
  const [input = '', output, ...more] = text.split(',');
  if (output === undefined || more.length > 0) throw new InvalidArgumentError('Expected two numbers, such as 2.5,10.');
  return { input: amount(input.trim()), output: amount(output.trim()) };
}

function addAdmin(admin: Command, root: string): void {
  admin
    .command('invite')
    .description("Print a one-time link that makes someone a tenant's admin, an operator or both")
    .argument('<email>')
    .option('--name <name>', 'their name; the email by default')
    .option('--new-tenant <name>', 'make a tenant for them to be the admin of')
    .addOption(new Option('--tenant <id>', 'make them an admin of this tenant').conflicts('newTenant'))
    .option('--operator', 'make them an operator')
    .action(async (email: string, options: InviteOptions) =>
      (await import('../server/people.ts')).invite(root, email, options),
    );
  admin
    .command('dismiss')
    .description("End someone's access as an operator")
    .argument('<email>')
    .action(async (email: string) => (await import('../server/people.ts')).dismiss(root, email));
  admin
    .command('rebuild')
    .description('Make runs, waits and the ledger anew from the log')
    .option('--tenant <id>', 'only this tenant')
    .action(async ({ tenant }: { tenant?: string }) => (await import('../server/rebuild.ts')).rebuild(root, tenant));
}

/** Each of these loads the server only when it is called, so that the other commands start quickly. */
export function addServers(program: Command, root: string): void {
  program
    .command('dev')
    .description('Run on this machine, with a private PostgreSQL and a ready tenant')
    .option('--demo', 'load the example agent, and say how to try it')
    .addOption(portOption())
    .option('--data <folder>', 'where the database and the keys are kept')
    .option('--model <provider/name>', 'add the model "default": openai, anthropic, google, azure, bedrock or ollama')
    .option('--price <input,output>', "that model's price in USD per million tokens, if it is not known", price)
    .action(async (options: DevOptions) => (await import('../dev/dev.ts')).dev(root, options));
  program
    .command('serve')
    .description('Run in production on DATABASE_URL, migrating it first')
    .addOption(new Option('--role <role>', 'what this process does').choices(['all', 'api', 'worker']).default('all'))
    .addOption(portOption())
    .option('--host <host>', 'the address to listen on', '0.0.0.0')
    .action(async (options: Omit<PlatformOptions, 'root'>) =>
      (await import('../server/serve.ts')).serve({ ...options, root }),
    );
  addAdmin(program.command('admin').description('Work on DATABASE_URL directly'), root);
  program
    .command('openapi')
    .description("Print the API's OpenAPI document; needs no server")
    .action(async () => console.log(JSON.stringify(await (await import('@keelson/api')).describeApi(), null, 2)));
}
