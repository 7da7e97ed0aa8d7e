export { requirePostgres } from './binaries.ts';
export { condaPrefix, defaultDataDirectory } from './directories.ts';
export { freePort } from './free-port.ts';
export { startPostgres, type LocalPostgres, type PostgresOptions } from './start-postgres.ts';
export { tether } from './tether.ts';
