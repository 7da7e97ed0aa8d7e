import type { Issue, Schemas } from './types.ts';

/** The API's own codes, and two for when it was not the API that answered. */
export type ErrorCode = Schemas['Problem']['code'] | 'unreachable' | 'unexpected_response';

interface Details extends ErrorOptions {
  status?: number;
  issues?: Issue[];
  retryAfterSeconds?: number;
}

export class KeelsonError extends Error {
  override readonly name = 'KeelsonError';
  readonly code: ErrorCode;
  /** Absent when no answer came. */
  readonly status: number | undefined;
  readonly issues: Issue[];
  /** When the same request may be made again, if the API said. */
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, message: string, { status, issues = [], retryAfterSeconds, ...options }: Details = {}) {
    super(message, options);
    this.code = code;
    this.status = status;
    this.issues = issues;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** Whether the same request may succeed later. A proxy answers in all sorts of ways while the server is away. */
export function mayPass(error: unknown): boolean {
  if (!(error instanceof KeelsonError)) return false;
  return error.code === 'unexpected_response' || error.code === 'rate_limited' || (error.status ?? 500) >= 500;
}
