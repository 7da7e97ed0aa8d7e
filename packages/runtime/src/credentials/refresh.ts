import type { OAuthClient } from '@keelson/contracts';
import { recordChange } from '../audit/trail.ts';
import { throughOutages } from '../outages.ts';
import type { Runtime } from '../runtime.ts';
import { changeOf } from './credentials.ts';
import { sealTokens, type Credential, type Tokens } from './stored.ts';
import { GRANT_TIMEOUT_MS, requestGrant, type Grant } from './token-endpoint.ts';

/** `overtaken` means that another worker is at it, or that the credential has changed since it was read. */
export type Refresh = Grant | { status: 'overtaken' };

/** The claim of a worker that died lapses after this. */
const CLAIM_MS = GRANT_TIMEOUT_MS + 5000;

/** A rotated refresh token exists nowhere else, so it is worth waiting for the database. */
const PATIENCE_MS = 300_000;

const PRINCIPAL = { id: 'credentials', name: 'Keelson' };

/** Selects the credential only for as long as it has the tokens that it was read with. */
const asRead = ({ tenantId, id, sealed }: Credential): Partial<Credential> => ({ tenantId, id, sealed });

async function claim({ database }: Runtime, { tenantId, id, sealed }: Credential): Promise<boolean> {
  const claimed = await database.inTenant(
    tenantId,
    (tables) => tables.$executeRaw`
      UPDATE credentials SET refreshing_until = now() + ${CLAIM_MS} * interval '1 ms'
      WHERE tenant_id = ${tenantId}::uuid AND id = ${id}::uuid AND sealed = ${sealed}
        AND coalesce(refreshing_until < now(), true)`,
  );
  return claimed === 1;
}

/** Ends the claim, and tells whether the credential was still the one that was read. */
async function release({ database }: Runtime, credential: Credential, fields: Partial<Credential>): Promise<boolean> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  const change = { where: asRead(credential), data: { ...fields, refreshingUntil: null } };
  const { count } = await throughOutages(
    () => database.inTenant(credential.tenantId, (tables) => tables.userCredential.updateMany(change)),
    () => Date.now() < giveUpAt,
  );
  return count === 1;
}

/** Drops tokens that the service will not take, unless others have been stored since. */
export function revoke({ database }: Runtime, credential: Credential): Promise<void> {
  const { tenantId } = credential;
  return database.inTenant(tenantId, async (tables) => {
    const data = { sealed: null, refreshable: false, refreshingUntil: null };
    const { count } = await tables.userCredential.updateMany({ where: asRead(credential), data });
    const by = { tenantId, principal: PRINCIPAL, keyId: undefined };
    if (count === 1) await recordChange(tables, by, changeOf(credential, 'revoked'));
  });
}

/** One worker at a time: a service that rotates refresh tokens takes a second use of one for theft. */
export async function refresh(
  runtime: Runtime,
  credential: Credential,
  tokens: Required<Omit<Tokens, 'previous'>>,
  { client, secrets }: { client: OAuthClient; secrets: ReadonlyMap<string, string> },
): Promise<Refresh> {
  const clientSecret = client.clientSecret && secrets.get(client.clientSecret.secret);
  if (client.clientSecret && clientSecret === undefined)
    return { status: 'failed', text: `The secret ${client.clientSecret.secret} is not set`, transient: false };
  if (!(await claim(runtime, credential))) return { status: 'overtaken' };

  const refreshedAt = new Date();
  const grant = await requestGrant(runtime.egress, client, clientSecret, tokens.refresh);
  if (grant.status !== 'granted') {
    await (grant.status === 'refused' ? revoke(runtime, credential) : release(runtime, credential, {}));
    return grant;
  }
  const { access, refresh: successor = tokens.refresh, expiresInSeconds } = grant;
  const sealed = await sealTokens(runtime, credential, { access, refresh: successor, previous: tokens.access });
  const expiresAt = expiresInSeconds === undefined ? null : new Date(refreshedAt.getTime() + expiresInSeconds * 1000);
  return (await release(runtime, credential, { sealed, expiresAt, refreshedAt })) ? grant : { status: 'overtaken' };
}
