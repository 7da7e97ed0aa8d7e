import type { McpServerResource } from '@keelson/contracts';
import type { Egress } from '@keelson/egress';
import {
  auth,
  ClientCredentialsProvider,
  extractWWWAuthenticateParams,
  PrivateKeyJwtProvider,
  type AuthProvider,
} from '@modelcontextprotocol/client';
import { errand } from './exchange.ts';

type Grant = NonNullable<McpServerResource['oauth']>;

/** Tokens that were replaced may still be echoed by calls that are under way. */
const TOKENS_HIDDEN = 3;

/** Gets a token when the server asks for one, once for all who wait. Its requests carry none of the server's headers. */
export class ClientCredentials implements AuthProvider {
  /** Newest first. */
  tokens: string[] = [];
  readonly #egress: Egress;
  readonly #scope: string | undefined;
  readonly #provider: ClientCredentialsProvider | PrivateKeyJwtProvider;
  #renewal: Promise<void> | undefined;

  constructor(egress: Egress, { issuer, clientId, privateKey, algorithm, scope }: Grant, key: string) {
    const client = { clientId, expectedIssuer: issuer, logger: {} };
    this.#egress = egress;
    this.#scope = scope;
    this.#provider = privateKey
      ? new PrivateKeyJwtProvider({ ...client, privateKey: key, algorithm })
      : new ClientCredentialsProvider({ ...client, clientSecret: key });
  }

  token(): Promise<string | undefined> {
    return Promise.resolve(this.tokens[0]);
  }

  onUnauthorized({ response, serverUrl }: { response: Response; serverUrl: URL }): Promise<void> {
    return (this.#renewal ??= this.#renew(response, serverUrl).finally(() => (this.#renewal = undefined)));
  }

  async #renew(challenge: Response, serverUrl: URL): Promise<void> {
    const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(challenge);
    await errand(this.#egress, ({ fetch }) =>
      auth(this.#provider, { serverUrl, resourceMetadataUrl, scope: this.#scope ?? scope, fetchFn: fetch }),
    );
    const token = this.#provider.tokens()?.access_token;
    if (token) this.tokens = [token, ...this.tokens].slice(0, TOKENS_HIDDEN);
  }
}
