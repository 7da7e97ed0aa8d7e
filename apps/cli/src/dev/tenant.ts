import { dataOf, Keelson, KeelsonError } from '@keelson/sdk';
import { keptKey, keyFile } from './key-files.ts';

export type DevKeys = Record<'admin' | 'developer' | 'reviewer', string>;

async function isAccepted(url: string, apiKey: string): Promise<boolean> {
  try {
    await new Keelson({ url, apiKey }).runs.list({ limit: 1 }).next();
    return true;
  } catch (error) {
    if (error instanceof KeelsonError && error.code === 'unauthenticated') return false;
    throw error;
  }
}

/** Makes the tenant and its keys at the first start, and later only what has been lost or revoked since. */
export async function seedTenant(directory: string, url: string, operatorKey: string): Promise<DevKeys> {
  const operator = new Keelson({ url, apiKey: operatorKey }).api;
  const { items: tenants } = await dataOf(operator.GET('/v1/tenants'));
  let isNew = false;
  const createTenant = async (): Promise<string> => {
    isNew = true;
    return (await dataOf(operator.POST('/v1/tenants', { body: { name: 'Development' } }))).apiKey;
  };
  const admin = await keptKey(directory, 'admin', createTenant, () => tenants.length > 0);
  if (!(await isAccepted(url, admin))) {
    throw new Error(
      `The key in ${keyFile(directory, 'admin')} no longer works. Put another admin key there, or delete the file to get a new tenant`,
    );
  }

  const { api } = new Keelson({ url, apiKey: admin });
  const keyOf = (role: 'developer' | 'reviewer'): Promise<string> =>
    keptKey(
      directory,
      role,
      async () => (await dataOf(api.POST('/v1/keys', { body: { name: role, role } }))).key,
      (key) => !isNew && isAccepted(url, key),
    );
  return { admin, developer: await keyOf('developer'), reviewer: await keyOf('reviewer') };
}
