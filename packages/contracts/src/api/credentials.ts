import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { strict } from '../problem.ts';
import { instant, name, userId } from '../values.ts';
import { pageFields } from './page.ts';

/** A token read from a file or a terminal ends in a line break, which no header can carry. */
export const tokenText = z
  .string()
  .trim()
  .min(1)
  .max(CAPS.secretBytes)
  .regex(/^[\x21-\x7e]*$/, 'A token is printable ASCII with no spaces. Leave out "Bearer"');

export const credentialBody = strict({
  service: name,
  user: userId.describe("The end user's id, as in onBehalfOf"),
  accessToken: tokenText,
  refreshToken: tokenText.optional(),
  expiresAt: instant.optional().describe('When the access token ends'),
}).meta({ id: 'CredentialRequest' });
export type CredentialBody = z.infer<typeof credentialBody>;

export const credentialView = z
  .object({
    id: z.string(),
    service: z.string(),
    user: z.string(),
    status: z.enum(['active', 'expired', 'revoked']).describe('Calls wait for one that is not active'),
    refreshable: z.boolean(),
    expiresAt: instant.nullable(),
    storedAt: instant,
    refreshedAt: instant.nullable(),
  })
  .meta({ id: 'Credential' });
export type CredentialView = z.infer<typeof credentialView>;

export const listCredentialsQuery = strict({ service: name.optional(), user: userId.optional(), ...pageFields });
export type CredentialFilter = z.infer<typeof listCredentialsQuery>;
