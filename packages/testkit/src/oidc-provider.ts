import { hash, randomUUID } from 'node:crypto';
import { exportJWK, generateKeyPair, SignJWT, type GenerateKeyPairResult } from 'jose';
import { MountServer, sendReply, type Arrival, type HttpReply } from './mount-server.ts';

const CLIENT = { id: 'keelson', secret: 'a secret for tests' };

const escape = (text: string): string => text.replaceAll(/[&<"]/g, (mark) => `&#${mark.codePointAt(0)};`);

function formFor(query: Record<string, string>): HttpReply {
  const kept = Object.entries(query).map(
    ([name, value]) => `<input type="hidden" name="${escape(name)}" value="${escape(value)}">`,
  );
  const body = `<!doctype html><html lang="en"><title>Test provider</title><form>${kept.join('')}
    <label>Email <input name="email"></label><button>Continue</button></form></html>`;
  return { status: 200, body, headers: { 'content-type': 'text/html' } };
}

/**
 * An OIDC provider on loopback that believes whoever comes. A browser gets a form. Other clients add `email` to the
 * authorization URL, and `unverified` or `sub` if they want those.
 */
export class OidcProvider {
  readonly issuer: string;
  readonly #server: MountServer;
  readonly #keys: GenerateKeyPairResult;
  readonly #grants = new Map<string, Record<string, string>>();

  private constructor(server: MountServer, keys: GenerateKeyPairResult) {
    this.#server = server;
    this.#keys = keys;
    this.issuer = server.mount(async (arrival, response) => sendReply(response, await this.#answer(arrival)));
  }

  static async start(): Promise<OidcProvider> {
    return new OidcProvider(await MountServer.start(), await generateKeyPair('ES256'));
  }

  /** The settings that make a server use this provider. It needs `KEELSON_PUBLIC_URL` too. */
  get env(): Record<string, string> {
    return {
      KEELSON_OIDC_ISSUER: this.issuer,
      KEELSON_OIDC_CLIENT_ID: CLIENT.id,
      KEELSON_OIDC_CLIENT_SECRET: CLIENT.secret,
    };
  }

  stop(): Promise<void> {
    return this.#server.stop();
  }

  async #answer({ path, query, raw }: Arrival): Promise<HttpReply> {
    if (path === '/authorize') return query.email ? this.#authorize(query) : formFor(query);
    if (path === '/token') return this.#redeem(Object.fromEntries(new URLSearchParams(raw)));
    if (path === '/keys') return { status: 200, body: { keys: [await exportJWK(this.#keys.publicKey)] } };
    if (path !== '/.well-known/openid-configuration') return { status: 404 };
    const { issuer } = this;
    const body = {
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      jwks_uri: `${issuer}/keys`,
      id_token_signing_alg_values_supported: ['ES256'],
    };
    return { status: 200, body };
  }

  #authorize(query: Record<string, string>): HttpReply {
    const code = randomUUID();
    this.#grants.set(code, query);
    const answer = new URLSearchParams({ code, state: query.state ?? '' });
    return { status: 302, headers: { location: `${query.redirect_uri}?${answer.toString()}` } };
  }

  async #redeem({ code = '', code_verifier = '', client_secret }: Record<string, string>): Promise<HttpReply> {
    const grant = this.#grants.get(code);
    this.#grants.delete(code);
    if (client_secret !== CLIENT.secret || grant?.code_challenge !== hash('sha256', code_verifier, 'base64url'))
      return { status: 400, body: { error: 'invalid_grant' } };
    const { email, nonce, unverified, sub = email } = grant;
    const token = await new SignJWT({ sub, email, email_verified: unverified === undefined, nonce })
      .setProtectedHeader({ alg: 'ES256' })
      .setIssuer(this.issuer)
      .setAudience(CLIENT.id)
      .setIssuedAt()
      .setExpirationTime('5m')
      .sign(this.#keys.privateKey);
    return { status: 200, body: { token_type: 'Bearer', access_token: randomUUID(), id_token: token } };
  }
}
