import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { UsageError } from '../failure.ts';
import { plainLine } from '../terminal/escape.ts';
import { askHidden, readStdin } from '../terminal/input.ts';
import { print, printList, type Format } from '../terminal/output.ts';
import { clientCommand } from './options.ts';

interface SetOptions extends Format {
  fromEnv?: string | true;
}

async function valueOf(name: string, { fromEnv }: SetOptions): Promise<string> {
  if (fromEnv) {
    const value = process.env[fromEnv === true ? name : fromEnv];
    // Someone may have put the value where the variable's name belongs, so that is not repeated.
    if (!value) throw new UsageError('--from-env: That environment variable is not set');
    return value;
  }
  const value = await (process.stdin.isTTY ? askHidden(`Value of ${plainLine(name)}: `) : readStdin());
  if (!value.trim()) throw new UsageError('No value was given. Type it, pipe it in, or use --from-env');
  return value;
}

export function addSecrets(program: Command): void {
  const secrets = program.command('secrets').description('Keep the keys that models and tools need');
  clientCommand(secrets, 'set <name>', 'Set a secret from standard input, a hidden prompt or a variable')
    .option('--from-env [variable]', "read this environment variable, or the one of the secret's own name")
    .action(async (name: string, options: SetOptions) => {
      const keelson = await connect();
      const secret = await keelson.secrets.set(name, await valueOf(name, options));
      print(options, secret, () => `Set the secret ${name}.`);
    });
  clientCommand(secrets, 'list', 'List the names of secrets').action(async (options: Format) => {
    const keelson = await connect();
    await printList(options, keelson.secrets.list(), { NAME: ({ name }) => name, SET: ({ updatedAt }) => updatedAt });
  });
  clientCommand(secrets, 'delete <name>', 'Delete a secret that nothing uses').action(
    async (name: string, options: Format) => {
      await (await connect()).secrets.delete(name);
      print(options, { name, deleted: true }, () => `Deleted the secret ${name}.`);
    },
  );
}
