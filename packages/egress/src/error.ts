/**
 * - `refused`: the guard forbids the target, or the request is malformed. Trying again will not help.
 * - `unreachable`: no connection could be made.
 * - `broken`: the connection failed before an answer came.
 * - `aborted`: the caller's signal fired, or its `sendBy` passed.
 */
export type EgressErrorKind = 'refused' | 'unreachable' | 'broken' | 'aborted';

export class EgressError extends Error {
  override readonly name = 'EgressError';
  readonly kind: EgressErrorKind;
  /** False only if it is certain that no byte of the request was written, on any hop. */
  readonly sent: boolean;

  constructor(kind: EgressErrorKind, sent: boolean, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
    this.sent = sent;
  }
}
