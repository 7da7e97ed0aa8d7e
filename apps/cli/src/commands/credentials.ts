import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { UsageError } from '../failure.ts';
import { askHidden, readStdin } from '../terminal/input.ts';
import { print, printList, type Format } from '../terminal/output.ts';
import { clientCommand, listCommand } from './options.ts';

interface SetOptions extends Format {
  refreshable?: boolean;
  expiresAt?: string;
}

interface ListOptions extends Format {
  service?: string;
  user?: string;
  limit: number;
}

/** Tokens are never arguments, which other users of the machine can read. */
async function readTokens(names: string[]): Promise<string[]> {
  let text = process.stdin.isTTY ? '' : await readStdin();
  if (process.stdin.isTTY) for (const name of names) text += `${await askHidden(`The ${name}: `)}\n`;
  const tokens = text.split('\n').filter((line) => line.trim() !== '');
  if (tokens.length === names.length) return tokens;
  throw new UsageError(`Expected one line with the ${names.join(', then one with the ')}`);
}

async function set(service: string, user: string, options: SetOptions): Promise<void> {
  const keelson = await connect();
  const { refreshable, expiresAt } = options;
  const [accessToken = '', refreshToken] = await readTokens([
    'access token',
    ...(refreshable ? ['refresh token'] : []),
  ]);
  const credential = await keelson.credentials.set({ service, user, accessToken, refreshToken, expiresAt });
  print(options, credential, () => `Stored the credential ${credential.id}.`);
}

async function list(options: ListOptions): Promise<void> {
  const { service, user } = options;
  await printList(options, (await connect()).credentials.list({ service, user }), {
    ID: ({ id }) => id,
    SERVICE: (credential) => credential.service,
    USER: (credential) => credential.user,
    STATUS: ({ status }) => status,
    STORED: ({ storedAt }) => storedAt,
  });
}

export function addCredentials(program: Command): void {
  const credentials = program.command('credentials').description("Keep end users' tokens for services");
  clientCommand(credentials, 'set <service> <user>', 'Store a token from standard input or a hidden prompt')
    .option('--refreshable', 'read a refresh token from the second line')
    .option('--expires-at <time>', 'when the access token ends, such as 2030-01-31T12:00:00Z')
    .action(set);
  listCommand(credentials, 'List credentials, without their tokens')
    .option('--service <name>', 'only those for this service')
    .option('--user <id>', "only this end user's")
    .action(list);
  clientCommand(credentials, 'delete <id>', 'Delete a credential').action(async (id: string, options: Format) => {
    await (await connect()).credentials.delete(id);
    print(options, { id, deleted: true }, () => `Deleted the credential ${id}.`);
  });
}
