import type { Issue, Schemas } from './types.ts';

/** The API's own codes, and two for when it was not the API that answered. */
export type ErrorCode = Schemas['Problem']['code'] | 'unreachable' | 'unexpected_response';

interface Details extends ErrorOptions {
  status?: number;
  issues?: Issue[];
}

export class KeelsonError extends Error {
  override readonly name = 'KeelsonError';
  readonly code: ErrorCode;
  /** Absent when no answer came. */
  readonly status: number | undefined;
  readonly issues: Issue[];

  constructor(code: ErrorCode, message: string, { status, issues = [], ...options }: Details = {}) {
    super(message, options);
    this.code = code;
    this.status = status;
    this.issues = issues;
  }
}

/** Whether the same request may succeed later. A proxy answers in all sorts of ways while the server is away. */
export function mayPass(error: unknown): boolean {
  if (!(error instanceof KeelsonError)) return false;
  return error.code === 'unexpected_response' || (error.status ?? 500) >= 500;
}
