import { hash, randomBytes } from 'node:crypto';

/** A key names its tenant, so that even looking it up happens inside that tenant's scope. */
const KEY = /^kl_([0-9a-f]{8})([0-9a-f]{4})([0-9a-f]{4})([0-9a-f]{4})([0-9a-f]{12})_[\w-]{43}$/;

export const mintKey = (tenantId: string): string =>
  `kl_${tenantId.replaceAll('-', '')}_${randomBytes(32).toString('base64url')}`;

export const tenantOfKey = (key: string): string | undefined => KEY.exec(key)?.slice(1).join('-');

/** A key is 256 random bits, so a slow hash would add nothing. */
export const hashKey = (key: string): string => hash('sha256', key);
