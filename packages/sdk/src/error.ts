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
