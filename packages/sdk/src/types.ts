import type { components, operations } from './api.gen.ts';

/** Every named schema of the API. */
export type Schemas = components['schemas'];

export type Run = Schemas['Run'];
export type RunEvent = Schemas['Event'];
export type TextDelta = Schemas['TextDelta'];
export type Wait = Schemas['Wait'];
export type Resource = Schemas['Resource'];
export type Issue = Schemas['Issue'];

/** The filters of a list. `limit` is the size of each page that is fetched. */
export type Filter<Operation extends keyof operations> = Omit<
  NonNullable<operations[Operation]['parameters']['query']>,
  'cursor'
>;

export interface PostOptions {
  /** A repeat with the same key gets the first answer. */
  idempotencyKey?: string;
  signal?: AbortSignal;
}

export interface HoldOptions {
  /** Seconds to hold the answer until the run waits or ends. */
  wait?: number;
  signal?: AbortSignal;
}
