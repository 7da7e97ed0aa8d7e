import { connect, dataOf, postInit, type Api, type Connection } from './api.ts';
import { Approvals } from './approvals.ts';
import { Contexts } from './contexts.ts';
import { Files } from './files.ts';
import { Credentials } from './credentials.ts';
import { KillSwitches } from './kill-switches.ts';
import { Runners } from './runners.ts';
import { McpServers } from './mcp-servers.ts';
import { Memories } from './memories.ts';
import { Runs } from './runs.ts';
import { Secrets } from './secrets.ts';
import type { PostOptions, Resource, Schemas } from './types.ts';
import { Waits } from './waits.ts';

/** A browser has a location and no process. */
interface Surroundings {
  process?: { env: Record<string, string | undefined> };
  location?: { origin: string };
}

type ApplyOptions = PostOptions & Pick<Schemas['ApplyRequest'], 'expectedVersions' | 'discover'> & { dryRun?: boolean };

export class Keelson {
  readonly api: Api;
  readonly runs: Runs;
  readonly approvals: Approvals;
  readonly waits: Waits;
  readonly files: Files;
  readonly memories: Memories;
  readonly contexts: Contexts;
  readonly killSwitches: KillSwitches;
  readonly runners: Runners;
  readonly mcpServers: McpServers;
  readonly secrets: Secrets;
  readonly credentials: Credentials;

  /** The defaults are `KEELSON_URL` and `KEELSON_API_KEY`, and in a browser the page's own origin. */
  constructor(options: Partial<Connection> = {}) {
    const { process, location }: Surroundings = globalThis;
    const url = options.url ?? process?.env.KEELSON_URL ?? location?.origin;
    if (!url) throw new TypeError('Give Keelson a url, or set KEELSON_URL');
    this.api = connect({ ...options, url, apiKey: options.apiKey ?? process?.env.KEELSON_API_KEY });
    this.runs = new Runs(this.api);
    this.approvals = new Approvals(this.api);
    this.waits = new Waits(this.api);
    this.files = new Files(this.api);
    this.memories = new Memories(this.api);
    this.contexts = new Contexts(this.api);
    this.killSwitches = new KillSwitches(this.api);
    this.runners = new Runners(this.api);
    this.mcpServers = new McpServers(this.api);
    this.secrets = new Secrets(this.api);
    this.credentials = new Credentials(this.api);
  }

  /** Makes tools of an OpenAPI document's operations. Nothing changes until they are applied. */
  importOpenApi(body: Schemas['OpenApiImportRequest'], options: PostOptions = {}): Promise<Schemas['OpenApiImport']> {
    return dataOf(this.api.POST('/v1/openapi-imports', { body, ...postInit(options) }));
  }

  /** Creates or changes resources, all or none. */
  apply(
    resources: Resource[],
    { dryRun, expectedVersions, discover, ...options }: ApplyOptions = {},
  ): Promise<Schemas['ApplyResult']> {
    return dataOf(
      this.api.POST('/v1/apply', {
        params: { query: { dryRun } },
        body: { resources, expectedVersions, discover },
        ...postInit(options),
      }),
    );
  }
}
