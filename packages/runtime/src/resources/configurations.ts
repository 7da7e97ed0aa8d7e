import { parseJson, quota, type KillSwitch, type Resource, type TenantCap, type Versioned } from '@keelson/contracts';
import { PLATFORM_ID, type Database, type TenantTables } from '@keelson/store';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { placeOfSecret, type Vault } from '../secrets/vault.ts';
import { Configuration } from './configuration.ts';

interface Key {
  tenantId: string;
  revision: number;
}

const LATEST = 2 ** 31 - 1;

async function readResources(tables: TenantTables, { tenantId, revision }: Key): Promise<Versioned[]> {
  const versions = await tables.$queryRaw<{ version: number; spec: string | null }[]>`
    SELECT DISTINCT ON (kind, name) version, spec FROM resource_versions
    WHERE tenant_id = ${tenantId}::uuid AND revision <= ${revision} ORDER BY kind, name, version DESC`;
  return versions.flatMap(({ version, spec }) =>
    spec === null ? [] : [{ ...(parseJson(spec) as Resource), version }],
  );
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

  async #load(key: Key): Promise<Configuration> {
    const { tenantId } = key;
    const own = await this.#database.inTenant(tenantId, async (tables) => ({
      tenant: await tables.tenant.findUniqueOrThrow({ where: { id: tenantId } }),
      resources: await readResources(tables, key),
      secrets: await tables.secret.findMany({ where: { tenantId } }),
      switches: await tables.killSwitch.findMany({ where: { tenantId }, orderBy: { id: 'asc' } }),
    }));
    const platform = { tenantId: PLATFORM_ID, revision: LATEST };
    const operators = await this.#database.inTenant(PLATFORM_ID, (tables) => readResources(tables, platform));
    return new Configuration(key, own.resources, {
      tenantName: own.tenant.name,
      secrets: await this.#open(tenantId, own.secrets),
      caps: parseJson(own.tenant.caps) as TenantCap[],
      quota: quota.parse(parseJson(own.tenant.quota)),
      switches: own.switches.map(({ view }) => parseJson(view) as KillSwitch),
      operatorPolicies: operators.flatMap((policy) =>
        policy.kind === 'Policy' ? { ...policy, name: `operator/${policy.name}` } : [],
      ),
    });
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
