import { describeIssue, issuesOf } from '@keelson/contracts';
import { z } from 'zod';

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
}

export interface Settings {
  databaseUrl: string;
  redisUrl: string | undefined;
  operatorKey: string;
  secretKey: Buffer;
  egressAllow: string[];
  /** Where people reach the console, for links in messages. */
  publicUrl: string | undefined;
  mail: { url: string; from: string } | undefined;
  oidc: OidcSettings | undefined;
  /** The proxies whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  /** The most runs that one worker executes at a time. */
  concurrency: number;
  /** How long a worker's runs stay its own after its last heartbeat. */
  leaseMs: number;
  /** How long a worker keeps a busy run before the run queues again. */
  sliceMs: number;
  /** How long a worker that is stopping waits for what is in flight. */
  shutdownMs: number;
  logLevel: string;
}

const GENERATE = 'make one with: openssl rand -base64 32';

const seconds = (fallback: number): z.ZodType<number> => z.coerce.number().positive().max(86_400).default(fallback);

const listOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

const isRange = (text: string): boolean =>
  z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]).safeParse(text).success && !text.endsWith('/0');

const environment = z.object({
  DATABASE_URL: z.string(
    'Set it to the address of a PostgreSQL 15 or later, such as postgres://user:password@host/keelson',
  ),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'Expected an address such as redis://host:6379' }).optional(),
  KEELSON_OPERATOR_KEY: z.string(`Not set; ${GENERATE}`).min(32, `Needs at least 32 characters; ${GENERATE}`),
  KEELSON_SECRET_KEY: z
    .string(`Not set; ${GENERATE}`)
    .transform((text) => Buffer.from(text, 'base64'))
    .refine((key) => key.length === 32, `Needs 32 bytes in base64; ${GENERATE}`),
  KEELSON_EGRESS_ALLOW: z.string().default(''),
  KEELSON_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'Expected an address such as https://keelson.example.com' })
    .optional(),
  KEELSON_SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'Expected an address such as smtps://user:password@host' })
    .optional(),
  KEELSON_MAIL_FROM: z.string().optional(),
  KEELSON_OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: 'Expected an address such as https://id.example.com' })
    .optional(),
  KEELSON_OIDC_CLIENT_ID: z.string().optional(),
  KEELSON_OIDC_CLIENT_SECRET: z.string().optional(),
  KEELSON_TRUSTED_PROXIES: z
    .string()
    .default('')
    .transform(listOf)
    .pipe(z.array(z.string().refine(isRange, 'Expected an address or a range such as 10.0.0.0/8'))),
  KEELSON_CONCURRENCY: z.coerce.number().int().positive().default(6000),
  KEELSON_LEASE_SECONDS: seconds(10),
  KEELSON_SLICE_SECONDS: seconds(30),
  // Longer than a call with the default timeout can take, so that a restart cuts off no write.
  KEELSON_SHUTDOWN_SECONDS: seconds(40),
  KEELSON_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

function oidcOf(given: z.infer<typeof environment>): OidcSettings | undefined {
  const {
    KEELSON_OIDC_ISSUER: issuer,
    KEELSON_OIDC_CLIENT_ID: clientId,
    KEELSON_OIDC_CLIENT_SECRET: clientSecret,
  } = given;
  if (!issuer && !clientId && !clientSecret) return undefined;
  if (issuer && clientId && clientSecret && given.KEELSON_PUBLIC_URL)
    return { issuer: issuer.replace(/\/+$/, ''), clientId, clientSecret };
  throw new Error(
    'OIDC needs all of KEELSON_OIDC_ISSUER, KEELSON_OIDC_CLIENT_ID, KEELSON_OIDC_CLIENT_SECRET and KEELSON_PUBLIC_URL',
  );
}

/** An empty variable counts as one that is not set. */
export function readSettings(variables: Record<string, string | undefined>): Settings {
  const parsed = environment.safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  if (!parsed.success) throw new Error(issuesOf(parsed.error).map(describeIssue).join('\n'));
  const given = parsed.data;
  const { KEELSON_SMTP_URL: url, KEELSON_MAIL_FROM: from } = given;
  if (url && !from)
    throw new Error('KEELSON_MAIL_FROM: Set it to the address that mail through KEELSON_SMTP_URL comes from');
  return {
    databaseUrl: given.DATABASE_URL,
    redisUrl: given.REDIS_URL,
    operatorKey: given.KEELSON_OPERATOR_KEY,
    secretKey: given.KEELSON_SECRET_KEY,
    egressAllow: listOf(given.KEELSON_EGRESS_ALLOW),
    publicUrl: given.KEELSON_PUBLIC_URL?.replace(/\/+$/, ''),
    mail: url && from ? { url, from } : undefined,
    oidc: oidcOf(given),
    trustedProxies: given.KEELSON_TRUSTED_PROXIES,
    concurrency: given.KEELSON_CONCURRENCY,
    leaseMs: given.KEELSON_LEASE_SECONDS * 1000,
    sliceMs: given.KEELSON_SLICE_SECONDS * 1000,
    shutdownMs: given.KEELSON_SHUTDOWN_SECONDS * 1000,
    logLevel: given.KEELSON_LOG_LEVEL,
  };
}
