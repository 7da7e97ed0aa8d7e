import { z } from 'zod';
import { strict } from '../problem.ts';
import { instant } from '../values.ts';
import { email, role } from './access.ts';

export const PASSWORD_LENGTH = { least: 12, most: 128 };

const password = z.string().min(1).max(PASSWORD_LENGTH.most);
const newPassword = z
  .string()
  .min(PASSWORD_LENGTH.least, `Use at least ${PASSWORD_LENGTH.least} characters`)
  .max(PASSWORD_LENGTH.most);
const token = z.string().max(200).describe('What follows # in a one-time link');

export const sessionView = z
  .object({
    user: z.object({ id: z.string(), name: z.string(), email: z.string() }).nullable(),
    operator: z.boolean(),
    tenants: z.array(z.object({ id: z.string(), name: z.string(), role })),
    oidc: z.boolean().describe('Whether the operator has set up single sign-on'),
  })
  .meta({ id: 'Session' });
export type SessionView = z.infer<typeof sessionView>;

export const signInBody = strict({ email, password }).meta({ id: 'SignInRequest' });
export type SignInBody = z.infer<typeof signInBody>;

export const changePasswordBody = strict({ currentPassword: password, newPassword }).meta({
  id: 'ChangePasswordRequest',
});
export type ChangePasswordBody = z.infer<typeof changePasswordBody>;

export const resetBody = strict({ email }).meta({ id: 'PasswordResetRequest' });

export const linkBody = strict({ token }).meta({ id: 'LinkRequest' });

export const linkView = z
  .object({
    purpose: z.enum(['invitation', 'development', 'reset']),
    email: z.string(),
    tenant: z.object({ id: z.string(), name: z.string() }).nullable(),
    operator: z.boolean(),
    expiresAt: instant,
  })
  .meta({ id: 'Link' });
export type LinkView = z.infer<typeof linkView>;

export const joinBody = strict({
  token,
  password: newPassword.optional().describe('Without one, an invitation goes to the account that is signed in'),
}).meta({ id: 'JoinRequest' });
export type JoinBody = z.infer<typeof joinBody>;

export const oidcBody = strict({
  token: token.optional().describe('An invitation, which someone who has no account yet needs'),
  next: z
    .string()
    .max(2000)
    .regex(/^\/(?!\/)[!-[\]-~]*$/, 'Expected a path on this server')
    .default('/')
    .describe('Where to go afterwards. With an invitation, that is its page'),
}).meta({ id: 'OidcRequest' });
export type OidcBody = z.infer<typeof oidcBody>;

export const oidcStart = z.object({ url: z.string().describe('Send the browser there') }).meta({ id: 'OidcStart' });
export type OidcStart = z.infer<typeof oidcStart>;

export const invitationView = z
  .object({
    url: z.string().describe('Shown once. Only a path if the operator has not set KEELSON_PUBLIC_URL'),
    expiresAt: instant,
    mailed: z.boolean(),
  })
  .meta({ id: 'Invitation' });
export type InvitationView = z.infer<typeof invitationView>;
