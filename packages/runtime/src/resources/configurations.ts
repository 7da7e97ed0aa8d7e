import { parseJson, type Resource, type Versioned } from '@keelson/contracts';
import type { Database } from '@keelson/store';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { placeOfSecret, type Vault } from '../secrets/vault.ts';
import { Configuration } from './configuration.ts';

interface Key {
  tenantId: string;
  revision: number;
}

/** Loads and caches configurations. Nothing here needs to be fresh, because commits are guarded by revision. */
export class Configurations {
  readonly #database: Database;
  readonly #vault: Vault;
  readonly #logger: Logger;
  readonly #cache = new LRUCache<string, Configuration, Key>({
    max: 1000,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.#load(context),
  });

  constructor(database: Database, vault: Vault, logger: Logger) {
    this.#database = database;
    this.#vault = vault;
    this.#logger = logger;
  }

  at(tenantId: string, revision: number): Promise<Configuration> {
    return this.#cache.forceFetch(`${tenantId} ${revision}`, { context: { tenantId, revision } });
  }

  async latest(tenantId: string): Promise<Configuration> {
    const { revision } = await this.#database.inTenant(tenantId, (tables) =>
      tables.tenant.findUniqueOrThrow({ where: { id: tenantId } }),
    );
    return this.at(tenantId, revision);
  }

  async #load({ tenantId, revision }: Key): Promise<Configuration> {
    const [versions, secrets] = await this.#database.inTenant(
      tenantId,
      async (tables) =>
        [
          await tables.$queryRaw<{ version: number; spec: string | null }[]>`
        SELECT DISTINCT ON (kind, name) version, spec FROM resource_versions
        WHERE tenant_id = ${tenantId}::uuid AND revision <= ${revision} ORDER BY kind, name, version DESC`,
          await tables.secret.findMany({ where: { tenantId } }),
        ] as const,
    );
    const resources = versions.flatMap(({ version, spec }): Versioned[] =>
      spec === null ? [] : [{ ...(parseJson(spec) as Resource), version }],
    );
    return new Configuration(revision, resources, await this.#open(tenantId, secrets));
  }

  /** A secret that does not open counts as missing, so that its tenant can still put it again. */
  async #open(tenantId: string, secrets: { name: string; sealed: string }[]): Promise<Map<string, string>> {
    const opened = new Map<string, string>();
    for (const { name, sealed } of secrets) {
      try {
        opened.set(name, await this.#vault.open(placeOfSecret(tenantId, name), sealed));
      } catch {
        this.#logger.error({ tenantId, secret: name }, 'A secret was sealed with another KEELSON_SECRET_KEY');
      }
    }
    return opened;
  }
}
