import { randomBytes } from 'node:crypto';
import { readSettings, type Settings } from '@keelson/runtime';
import { keptKey } from './key-files.ts';

const LOOPBACK = ['127.0.0.0/8', '::1'];

/** `hosts` are private ones that tenants may reach, besides loopback and those that the environment allows. */
export async function devSettings(
  directory: string,
  databaseUrl: string,
  hosts: string[],
  url: string,
): Promise<Settings> {
  const { env } = process;
  const generated = (name: string): Promise<string> =>
    keptKey(directory, name, () => randomBytes(32).toString('base64'));
  return readSettings({
    ...env,
    // These two may be meant for another project, or for production.
    DATABASE_URL: databaseUrl,
    REDIS_URL: undefined,
    KEELSON_OPERATOR_KEY: env.KEELSON_OPERATOR_KEY || (await generated('operator')),
    KEELSON_SECRET_KEY: env.KEELSON_SECRET_KEY || (await generated('secret')),
    KEELSON_PUBLIC_URL: env.KEELSON_PUBLIC_URL || url,
    KEELSON_EGRESS_ALLOW: [...LOOPBACK, ...hosts, env.KEELSON_EGRESS_ALLOW].join(','),
    KEELSON_SHUTDOWN_SECONDS: env.KEELSON_SHUTDOWN_SECONDS || '1',
    KEELSON_LOG_LEVEL: env.KEELSON_LOG_LEVEL || 'warn',
  });
}
