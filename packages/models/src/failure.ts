import type { ModelErrorCode } from '@keelson/contracts';

/** Why an attempt failed. Whether it may be billed depends on how far it got, which the exchange knows. */
export class Failure extends Error {
  constructor(
    readonly code: ModelErrorCode,
    message: string,
    readonly retry: { retryable: boolean; retryAfterMs?: number } = { retryable: false },
  ) {
    super(message);
  }
}

export const badResponse = (message: string): Failure => new Failure('bad_response', message, { retryable: true });
