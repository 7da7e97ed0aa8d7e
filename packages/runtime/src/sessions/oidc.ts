import { Problem, type OidcBody, type OidcStart } from '@keelson/contracts';
import type { Auth } from 'better-auth';
import type { Runtime } from '../runtime.ts';
import { pathOfLink } from './links.ts';
import { deskOf } from './on-demand.ts';
import type { Visitor } from './session.ts';

async function requireOidc(runtime: Runtime): Promise<Auth> {
  const oidc = (await deskOf(runtime)).oidc();
  if (!oidc) throw new Problem('not_found', 'The operator has not set KEELSON_OIDC_ISSUER');
  return oidc;
}

export async function startOidc(runtime: Runtime, visitor: Visitor, { token, next }: OidcBody): Promise<OidcStart> {
  const { api } = await requireOidc(runtime);
  const body = {
    provider: 'oidc',
    callbackURL: token ? pathOfLink(token.toWellFormed()) : next,
    additionalData: { token },
    disableRedirect: true,
  };
  const answer = await api.signInSocial({ body, asResponse: true });
  if (!answer.ok) throw new Problem('unavailable', "The OIDC provider cannot be used; the server's log says why");
  visitor.setCookies(answer.headers.getSetCookie());
  return { url: ((await answer.json()) as OidcStart).url };
}

/** Takes the provider's answer, and gives the path that the browser goes on to. */
export async function finishOidc(runtime: Runtime, visitor: Visitor, query: string): Promise<string> {
  const { handler } = await requireOidc(runtime);
  const url = new URL('/v1/session/callback/oidc', runtime.settings.publicUrl);
  url.search = query;
  const { headers } = await handler(new Request(url, { headers: { cookie: visitor.cookie } }));
  visitor.setCookies(headers.getSetCookie());
  return headers.get('location') ?? '/sign-in/?error=internal_server_error';
}
