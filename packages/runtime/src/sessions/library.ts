import { PASSWORD_LENGTH } from '@keelson/contracts';
import { betterAuth, type Auth, type BetterAuthOptions } from 'better-auth';
import { APIError, createAuthEndpoint, getOAuthState } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import type pg from 'pg';
import { v7 as uuid } from 'uuid';
import { z } from 'zod';
import type { Runtime } from '../runtime.ts';
import type { OidcSettings } from '../settings.ts';
import type { Account } from './accounts.ts';
import { findLink } from './links.ts';

/** Better Auth, as far as Keelson uses it. None of its routes is mounted but the OIDC callback. */
export interface Library {
  hash(password: string): Promise<string>;
  verify(password: string, hash: string): Promise<boolean>;
  accountOf(cookie: string): Promise<Account | undefined>;
  /** These give the values for `Set-Cookie`. */
  startSession(accountId: string): Promise<string[]>;
  endSession(cookie: string): Promise<string[]>;
  /** Gives nothing if the current password is wrong. */
  changePassword(cookie: string, currentPassword: string, newPassword: string): Promise<string[] | undefined>;
}

const SESSION_SECONDS = 7 * 86_400;

function optionsOf({ settings, vault, logger }: Runtime, pool: pg.Pool): BetterAuthOptions {
  return {
    database: pool,
    secret: Buffer.from(vault.deriveKey('sessions')).toString('base64'),
    baseURL: new URL(settings.publicUrl ?? 'http://localhost').origin,
    basePath: '/v1/session',
    telemetry: { enabled: false },
    rateLimit: { enabled: false },
    logger: { level: 'warn', log: (_level, message) => logger.warn({ reason: message }, 'A sign-in went wrong') },
    onAPIError: { errorURL: '/sign-in/' },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.least,
      maxPasswordLength: PASSWORD_LENGTH.most,
    },
    user: {
      modelName: 'sign_in_accounts',
      additionalFields: {
        address: { type: 'string', required: false, input: false },
        operator: { type: 'boolean', required: false, input: false, defaultValue: false },
      },
    },
    // A session that renewed itself would outlast the person's account at the OIDC provider.
    session: { modelName: 'sign_in_sessions', expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    account: {
      modelName: 'sign_in_credentials',
      accountLinking: { enabled: false },
      encryptOAuthTokens: true,
      storeStateStrategy: 'cookie',
    },
    verification: { modelName: 'sign_in_verifications' },
    advanced: {
      cookiePrefix: 'keelson',
      ipAddress: { disableIpTracking: true },
      database: { generateId: () => uuid(), validateSchema: false },
    },
  };
}

const startSession = createAuthEndpoint.serverOnly(
  { method: 'POST', body: z.object({ accountId: z.string() }) },
  async (call) => {
    const { internalAdapter } = call.context;
    const user = await internalAdapter.findUserById(call.body.accountId);
    if (user) await setSessionCookie(call, { user, session: await internalAdapter.createSession(user.id) });
  },
);

const cookiesOf = ({ headers }: { headers: Headers }): string[] => headers.getSetCookie();

export async function openLibrary(runtime: Runtime, pool: pg.Pool): Promise<Library> {
  const plugin = { id: 'keelson', endpoints: { startSession } };
  const { api, $context } = betterAuth({ ...optionsOf(runtime, pool), plugins: [plugin] });
  const { password: hasher } = await $context;
  return {
    hash: (password) => hasher.hash(password),
    verify: (password, hash) => hasher.verify({ password, hash }),
    accountOf: async (cookie) => (await api.getSession({ headers: { cookie } }))?.user as Account | undefined,
    startSession: (accountId) => api.startSession({ body: { accountId }, returnHeaders: true }).then(cookiesOf),
    endSession: (cookie) => api.signOut({ headers: { cookie }, returnHeaders: true }).then(cookiesOf),
    changePassword(cookie, currentPassword, newPassword) {
      const body = { currentPassword, newPassword, revokeOtherSessions: true };
      return api
        .changePassword({ body, headers: { cookie }, returnHeaders: true })
        .then(cookiesOf, (error: unknown) => {
          if (error instanceof APIError && error.statusCode === 400) return undefined;
          throw error;
        });
    },
  };
}

/** An instance of its own, since it starts by asking the provider, and passwords must work while that is down. */
export function openOidc(runtime: Runtime, pool: pg.Pool, { issuer, ...client }: OidcSettings): Auth {
  const base = optionsOf(runtime, pool);
  const provider = genericOAuth({
    config: [
      {
        ...client,
        providerId: 'oidc',
        discoveryUrl: `${issuer}/.well-known/openid-configuration`,
        scopes: ['openid', 'email', 'profile'],
        requireIdTokenVerification: true,
        // Another provider may give the same subject to someone else.
        accountSubject: ({ profile }) => (profile.sub ? `${issuer} ${profile.sub}` : ''),
      },
    ],
  });
  return betterAuth<BetterAuthOptions>({
    ...base,
    plugins: [provider],
    user: {
      ...base.user,
      async validateUserInfo({ user, source }) {
        if (!user.emailVerified) return { error: 'email_not_verified' };
        if (source.action === 'sign-in') return undefined;
        const link = await findLink(runtime, String((await getOAuthState())?.token));
        return link?.purpose === 'invitation' && link.address === user.email ? undefined : { error: 'not_invited' };
      },
    },
    databaseHooks: {
      user: { create: { before: async ({ name, email }) => ({ data: { address: email, name: name || email } }) } },
    },
  });
}
