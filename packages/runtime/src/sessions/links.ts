import { randomBytes } from 'node:crypto';
import { Problem, type LinkView } from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import { hashKey } from '../access/key-text.ts';
import type { Runtime } from '../runtime.ts';
import { inAccounts } from './accounts.ts';

export interface Link {
  purpose: LinkView['purpose'];
  address: string;
  name: string;
  operator: boolean;
  tenantId: string | null;
  principalId: string | null;
}

export interface IssuedLink {
  path: string;
  expiresAt: Date;
}

type StoredLink = Link & { hash: string; expiresAt: Date };

const HOUR_MS = 3_600_000;
const LIFETIME_MS = { invitation: 7 * 24 * HOUR_MS, development: 7 * 24 * HOUR_MS, reset: HOUR_MS };

const spent = (): Problem => new Problem('not_found', 'This link has been used, was replaced or has expired');

/** A browser keeps the fragment to itself, so no log holds the token and no mail scanner uses it up. */
export const pathOfLink = (token: string): string => `/join/#${encodeURIComponent(token)}`;

/** It replaces the earlier link for the same thing. */
export async function issueLink(tables: TenantTables, link: Link): Promise<IssuedLink> {
  const { purpose, address, tenantId, principalId } = link;
  const token = randomBytes(32).toString('base64url');
  const expiresAt = new Date(Date.now() + LIFETIME_MS[purpose]);
  if (tenantId && principalId)
    await tables.membership.createMany({ data: [{ tenantId, principalId }], skipDuplicates: true });
  await tables.link.deleteMany({ where: { purpose, address, tenantId } });
  await tables.link.create({ data: { ...link, hash: hashKey(token), expiresAt } });
  return { path: pathOfLink(token), expiresAt };
}

export async function findLink(runtime: Runtime, token: string): Promise<StoredLink | null> {
  const where = { hash: hashKey(token), expiresAt: { gt: new Date() } };
  return (await inAccounts(runtime, (tables) => tables.link.findFirst({ where }))) as StoredLink | null;
}

export async function requireLink(runtime: Runtime, token: string): Promise<StoredLink> {
  const link = await findLink(runtime, token);
  if (!link) throw spent();
  return link;
}

export async function spendLink(tables: TenantTables, token: string): Promise<void> {
  const { count } = await tables.link.deleteMany({ where: { hash: hashKey(token) } });
  if (count === 0) throw spent();
}

export async function readLink(runtime: Runtime, token: string): Promise<LinkView> {
  const { purpose, address, operator, tenantId: id, expiresAt } = await requireLink(runtime, token);
  const tenant = id === null ? null : { id, name: (await runtime.configurations.latest(id)).tenantName };
  return { purpose, email: address, tenant, operator, expiresAt: expiresAt.toISOString() };
}
