import { messageOf, tokenText, type OAuthClient } from '@keelson/contracts';
import { readCapped, redact, type Egress } from '@keelson/egress';
import * as oauth from 'oauth4webapi';
import { z } from 'zod';

export type Grant =
  | { status: 'granted'; access: string; refresh: string | undefined; expiresInSeconds: number | undefined }
  /** The refresh token is dead: only the end user can give another. */
  | { status: 'refused' }
  | { status: 'failed'; text: string; transient: boolean };

export const GRANT_TIMEOUT_MS = 10_000;

const ANSWER_BYTES = 256 * 1024;
const LONGEST_LIFE_SECONDS = 100 * 31_536_000;

// The library would refuse a whole answer for its `id_token` or `token_type`, neither of which is used here. By then
// a rotating refresh token is spent, and its successor would be lost.
const granted = z.object({
  access_token: tokenText,
  refresh_token: tokenText.optional().catch(undefined),
  expires_in: z.coerce.number().positive().max(LONGEST_LIFE_SECONDS).optional().catch(undefined),
});
const refused = z.object({ error: z.string() });

function authenticationOf({ clientAuth }: OAuthClient, secret: string | undefined): oauth.ClientAuth {
  if (secret === undefined) return oauth.None();
  return clientAuth === 'post' ? oauth.ClientSecretPost(secret) : oauth.ClientSecretBasic(secret);
}

function through(egress: Egress): oauth.TokenEndpointRequestOptions {
  return {
    // An admin chose the address, and egress decides whether it may be reached.
    [oauth.allowInsecureRequests]: true,
    async [oauth.customFetch](url, { method, headers, body }): Promise<Response> {
      const [signal, sendBy] = [AbortSignal.timeout(GRANT_TIMEOUT_MS), Date.now() + GRANT_TIMEOUT_MS];
      const response = await egress.request({ url, method, headers, body: body.toString(), signal, sendBy });
      const { bytes } = await readCapped(response.body, ANSWER_BYTES);
      return new Response(bytes.length > 0 ? bytes : null, { status: response.status });
    },
  };
}

async function grantOf(response: Response, hidden: string[]): Promise<Grant> {
  const { ok, status } = response;
  const body: unknown = await response.json().catch(() => undefined);
  const tokens = ok ? granted.safeParse(body).data : undefined;
  if (tokens) {
    const { access_token: access, refresh_token: refresh, expires_in: expiresInSeconds } = tokens;
    return { status: 'granted', access, refresh, expiresInSeconds };
  }
  const transient = status >= 500 || status === 429;
  const error = refused.safeParse(body).data?.error;
  if (error === 'invalid_grant' && !transient) return { status: 'refused' };
  const text = `The token endpoint answered HTTP ${status} with ${redact(error ?? 'no token', hidden, 100)}`;
  return { status: 'failed', text, transient };
}

/** Spends a refresh token (RFC 6749, section 6). It never rejects, and no cancel stops it, lest the answer be lost. */
export async function requestGrant(
  egress: Egress,
  client: OAuthClient,
  clientSecret: string | undefined,
  refreshToken: string,
): Promise<Grant> {
  const server = { issuer: client.tokenUrl, token_endpoint: client.tokenUrl };
  const hidden = [refreshToken, clientSecret ?? ''];
  try {
    const response = await oauth.refreshTokenGrantRequest(
      server,
      { client_id: client.clientId },
      authenticationOf(client, clientSecret),
      refreshToken,
      through(egress),
    );
    return await grantOf(response, hidden);
  } catch (error) {
    return { status: 'failed', text: redact(messageOf(error), hidden), transient: true };
  }
}
