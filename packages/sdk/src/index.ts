export type { components, operations, paths } from './api.gen.ts';
export { dataOf, type Api, type Connection } from './api.ts';
export { KeelsonError, type ErrorCode } from './error.ts';
export { hasEnded, type FollowOptions } from './follow.ts';
export { parseJson, stringifyJson } from './json.ts';
export { Keelson } from './keelson.ts';
export { paginate } from './pages.ts';
export type * from './types.ts';
