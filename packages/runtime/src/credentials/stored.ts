import { parseJson, stringifyJson, type CredentialView } from '@keelson/contracts';
import type { Prisma, TenantTables } from '@keelson/store';
import type { OutgoingCall } from '@keelson/tools';
import { quoted } from '../runs/filters.ts';
import type { Runtime } from '../runtime.ts';

export type Credential = Prisma.UserCredentialModel;

/** Whose a credential is. `endUser` is the id as the tables hold it. */
export type Owner = Pick<Credential, 'tenantId' | 'endUser' | 'service'>;

/** The `previous` access token is kept only to be redacted: a runner or a job that was given it may answer later. */
export type Tokens = { access: string; refresh?: string; previous?: string };

const placeOf = ({ tenantId, service, endUser }: Owner): string => `credential ${tenantId} ${service} ${endUser}`;

export const sealTokens = ({ vault }: Runtime, owner: Owner, tokens: Tokens): Promise<string> =>
  vault.seal(placeOf(owner), stringifyJson(tokens));

/** Gives nothing for tokens that were revoked, or sealed with another `KEELSON_SECRET_KEY`. */
export async function openTokens({ vault }: Runtime, credential: Credential): Promise<Tokens | undefined> {
  const text = credential.sealed && (await vault.open(placeOf(credential), credential.sealed).catch(() => undefined));
  return text ? (parseJson(text) as Tokens) : undefined;
}

export const findCredential = (tables: TenantTables, owner: Owner): Promise<Credential | null> =>
  tables.userCredential.findUnique({ where: { tenantId_endUser_service: owner } });

export const expiresWithin = ({ expiresAt }: Credential, ms: number): boolean =>
  expiresAt !== null && expiresAt.getTime() <= Date.now() + ms;

export function statusOf(credential: Credential): CredentialView['status'] {
  if (credential.sealed === null) return 'revoked';
  return expiresWithin(credential, 0) && !credential.refreshable ? 'expired' : 'active';
}

/** What a text about the user must not show. */
export async function tokensOfUser(runtime: Runtime, tenantId: string, endUser: string | undefined): Promise<string[]> {
  if (endUser === undefined) return [];
  const credentials = await runtime.database.inTenant(tenantId, (tables) =>
    tables.userCredential.findMany({ where: { tenantId, endUser } }),
  );
  const opened = await Promise.all(credentials.map((credential) => openTokens(runtime, credential)));
  return opened.flatMap((tokens) => Object.values(tokens ?? {}));
}

/** For reading an answer that comes long after the send, when the token that went out may no longer be the current one. */
export async function hidingTokens(runtime: Runtime, call: OutgoingCall): Promise<OutgoingCall> {
  if (call.tool.credential === undefined) return call;
  const tokens = await tokensOfUser(runtime, call.tenantId, quoted(call.userId));
  return {
    ...call,
    secrets: new Map([...call.secrets, ...tokens.map((token, index) => [`token ${index}`, token] as const)]),
  };
}
