import {
  parseJson,
  Problem,
  stringifyJson,
  type CredentialBody,
  type CredentialFilter,
  type CredentialView,
  type Page,
} from '@keelson/contracts';
import { principalActor } from '@keelson/engine';
import { validate as isUuid, v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.ts';
import { recordChange, type Change } from '../audit/trail.ts';
import { mapPage, pageOf, uuidCursor } from '../pages.ts';
import { quoted } from '../runs/filters.ts';
import type { Runtime } from '../runtime.ts';
import { liftWaitsFor } from './authorizations.ts';
import { findCredential, openTokens, sealTokens, statusOf, type Credential } from './stored.ts';

function viewCredential(credential: Credential): CredentialView {
  const { id, service, endUser, refreshable, expiresAt, storedAt, refreshedAt } = credential;
  return {
    id,
    service,
    user: parseJson(endUser) as string,
    status: statusOf(credential),
    refreshable,
    expiresAt: expiresAt?.toISOString() ?? null,
    storedAt: storedAt.toISOString(),
    refreshedAt: refreshedAt?.toISOString() ?? null,
  };
}

/** The trail is never erased, so it names the credential and not its user. */
export const changeOf = ({ id, service }: Credential, what: 'stored' | 'deleted' | 'revoked'): Change => ({
  action: `credential.${what}`,
  target: `Credential/${id}`,
  detail: { service },
});

/** Answers once the runs that waited for the token are on their way. */
export async function putCredential(runtime: Runtime, caller: Caller, body: CredentialBody): Promise<CredentialView> {
  const { tenantId } = caller;
  const { service, user, accessToken: access, refreshToken: refresh } = body;
  const { oauth } = (await runtime.configurations.at(tenantId, caller.revision)).require('Service', service);
  const refreshable = refresh !== undefined;
  const expiresAt = body.expiresAt === undefined ? null : new Date(body.expiresAt);
  if (refreshable && !oauth)
    throw new Problem('invalid_request', `refreshToken: The service "${service}" has no oauth to refresh it with`);
  if (!refreshable && expiresAt && expiresAt <= new Date())
    throw new Problem('invalid_request', 'expiresAt: The token has expired, and comes with no refreshToken');

  const owner = { tenantId, endUser: stringifyJson(user), service };
  const old = await runtime.database.inTenant(tenantId, (tables) => findCredential(tables, owner));
  const previous = (old && (await openTokens(runtime, old)))?.access;
  const sealed = await sealTokens(runtime, owner, { access, refresh, previous });
  const fields = { sealed, refreshable, expiresAt, storedAt: new Date(), refreshedAt: null, refreshingUntil: null };
  const credential = await runtime.database.inTenant(tenantId, async (tables) => {
    const stored = await tables.userCredential.upsert({
      where: { tenantId_endUser_service: owner },
      create: { ...owner, id: uuid(), ...fields },
      update: fields,
    });
    // The new token may be for another account, or show less.
    await tables.cachedRead.deleteMany({ where: { tenantId, endUser: owner.endUser } });
    await recordChange(tables, caller, changeOf(stored, 'stored'));
    return stored;
  });
  await liftWaitsFor(runtime, owner, principalActor(caller.principal.id));
  return viewCredential(credential);
}

/** Newest first. */
export async function listCredentials(
  { database }: Runtime,
  { tenantId }: Caller,
  { service, user, limit, cursor }: CredentialFilter,
): Promise<Page<CredentialView>> {
  const where = { tenantId, service, endUser: quoted(user), id: { lt: uuidCursor(cursor) } };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.userCredential.findMany({ where, orderBy: { id: 'desc' }, take: limit + 1 }),
  );
  return mapPage(
    pageOf(rows, limit, (row) => row.id),
    viewCredential,
  );
}

export function deleteCredential({ database }: Runtime, caller: Caller, id: string): Promise<void> {
  const { tenantId } = caller;
  return database.inTenant(tenantId, async (tables) => {
    const credential = isUuid(id) && (await tables.userCredential.findFirst({ where: { tenantId, id } }));
    if (!credential) throw new Problem('not_found', 'There is no such credential');
    await tables.userCredential.deleteMany({ where: { tenantId, id } });
    await recordChange(tables, caller, changeOf(credential, 'deleted'));
  });
}
