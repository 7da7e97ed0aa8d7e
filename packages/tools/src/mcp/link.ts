import { createHash } from 'node:crypto';
import { resolveHeaders, secretsOfMcpServer, stringifyJson, type McpServerResource } from '@keelson/contracts';
import type { Egress } from '@keelson/egress';
import { LRUCache } from 'lru-cache';
import { secretsToHide } from '../hidden.ts';
import { headerSecret, requireSecret } from '../secrets.ts';
import type { OutgoingCall } from '../transport.ts';
import { ClientCredentials } from './oauth.ts';

export type Asker = Pick<OutgoingCall, 'tenantId' | 'secrets' | 'credential' | 'callbackUrl'>;

/** How one asker reaches a server. */
export interface Link {
  /** Differs whenever the server could tell two askers apart. */
  id: string;
  egress: Egress;
  url: URL;
  headers: Record<string, string>;
  oauth: ClientCredentials | undefined;
  /** What the server was told, and so may echo. */
  told(): string[];
  /** What no text about a call may show. */
  hidden(): string[];
}

const MOST_GRANTS = 1000;

const idOf = (...parts: unknown[]): string => createHash('sha256').update(stringifyJson(parts)).digest('base64');

export class Links {
  readonly #egress: Egress;
  readonly #grants = new LRUCache<string, ClientCredentials>({ max: MOST_GRANTS });

  constructor(egress: Egress) {
    this.#egress = egress;
  }

  /** Throws, with a message that holds no secret, if one is missing or unfit. */
  to(server: McpServerResource, asker: Asker): Link {
    const { tenantId, secrets, credential } = asker;
    const names = secretsOfMcpServer(server);
    const own = names.map((name) => requireSecret(secrets, name));
    const headers = resolveHeaders(server.headers, (name) => headerSecret(secrets, name));
    if (credential !== undefined) headers.authorization = `Bearer ${credential}`;
    const id = idOf(tenantId, server.url, headers, server.oauth, own);
    const oauth = credential === undefined ? this.#grantOf(id, server, secrets) : undefined;
    const tokens = (): string[] => (credential === undefined ? (oauth?.tokens ?? []) : [credential]);
    return {
      id,
      egress: this.#egress,
      url: new URL(server.url),
      headers,
      oauth,
      told: () => [...own, ...tokens()],
      hidden: () => [...secretsToHide(asker, names), ...tokens()],
    };
  }

  #grantOf(id: string, { oauth }: McpServerResource, secrets: Asker['secrets']): ClientCredentials | undefined {
    const key = oauth?.clientSecret ?? oauth?.privateKey;
    if (!oauth || !key) return undefined;
    const grant =
      this.#grants.get(id) ?? new ClientCredentials(this.#egress, oauth, requireSecret(secrets, key.secret));
    this.#grants.set(id, grant);
    return grant;
  }
}
