import { Egress } from '@keelson/egress';
import { ModelClient } from '@keelson/models';
import { CallSigner, loadMcpTransport, type FileStore, type McpTransport } from '@keelson/tools';
import { Database, Doorbell, EventLog, migrate, Snapshots } from '@keelson/store';
import { pino, type Logger } from 'pino';
import { LogSigner } from './audit/log-signer.ts';
import { DatabaseFiles } from './files/database-files.ts';
import { Meters } from './quotas/meters.ts';
import { Configurations } from './resources/configurations.ts';
import { Hints } from './runs/hints.ts';
import { RunCache } from './runs/run-cache.ts';
import { Vault } from './secrets/vault.ts';
import type { Settings } from './settings.ts';
import type { Dispatcher } from './tools/dispatcher.ts';
import { openDispatcher } from './tools/open-dispatcher.ts';
import type { Executor } from './turns/executor.ts';

/** The build fills this in, so that no state is read by other code than made it. */
declare const ENGINE_HASH: string;

/** What the use cases of one process share. */
export interface Runtime {
  settings: Settings;
  logger: Logger;
  database: Database;
  log: EventLog;
  runs: RunCache;
  files: FileStore;
  hints: Hints;
  doorbells: { turns: Doorbell; deliveries: Doorbell };
  vault: Vault;
  configurations: Configurations;
  meters: Meters;
  models: ModelClient;
  dispatcher: Dispatcher;
  mcp(): Promise<McpTransport>;
  egress: Egress;
  signer: CallSigner;
  logSigner: LogSigner;
  /** Of a process that is also a worker. */
  executor?: Executor;
  close(): Promise<void>;
}

export const createLogger = (level: string): Logger => pino({ level, base: { pid: process.pid } });

/** Migrates the database, then connects to it and to the queue. */
export async function openRuntime(settings: Settings, migrations: string): Promise<Runtime> {
  const logger = createLogger(settings.logLevel);
  const egress = new Egress({ allow: settings.egressAllow });
  await migrate(settings.databaseUrl, migrations);
  const database = await Database.open(settings.databaseUrl, logger);
  const hints = await Hints.open(settings.databaseUrl, logger);
  const doorbells = {
    turns: new Doorbell('turns', settings, logger),
    deliveries: new Doorbell('deliveries', settings, logger),
  };
  const log = new EventLog(database);
  const vault = new Vault(settings.secretKey);
  const signer = new CallSigner(vault.deriveKey('call tokens'));
  let dispatcher: Dispatcher | undefined;
  let mcp: Promise<McpTransport> | undefined;
  const runtime: Runtime = {
    settings,
    logger,
    database,
    log,
    runs: new RunCache(log, new Snapshots(database, `${ENGINE_HASH} ${process.versions.v8}`)),
    files: new DatabaseFiles(database),
    hints,
    doorbells,
    vault,
    configurations: new Configurations(database, vault, logger),
    meters: new Meters(database),
    models: new ModelClient(egress),
    get dispatcher(): Dispatcher {
      return (dispatcher ??= openDispatcher(runtime));
    },
    mcp: () => (mcp ??= loadMcpTransport(egress, runtime.files)),
    egress,
    signer,
    logSigner: new LogSigner(vault.deriveKey('log signatures')),
    async close(): Promise<void> {
      await Promise.all([doorbells.turns.close(), doorbells.deliveries.close(), hints.close(), egress.close()]);
      await database.close();
    },
  };
  return runtime;
}

export async function isReady({ database }: Runtime): Promise<boolean> {
  return database.rows('ping', 'SELECT 1').then(
    () => true,
    () => false,
  );
}
