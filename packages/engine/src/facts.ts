import type { AssistantPart, ModelErrorCode, StopReason, TokenUsage } from '@keelson/contracts';

export interface ModelResponse {
  ok: true;
  /** A call's `wireId` is whatever the provider sent, or empty. */
  parts: AssistantPart[];
  stop: StopReason;
  /** Absent if the provider reported none. */
  usage?: TokenUsage;
}

export interface ModelFailure {
  ok: false;
  code: ModelErrorCode;
  message: string;
  retryable: boolean;
  retryAfterMs?: number;
  /** Whether the provider may have begun to generate, and so may bill for the attempt. */
  billable: boolean;
}

export type ModelResult = ModelResponse | ModelFailure;

/** What a transport knows after one attempt to send a call. Its texts are free of secrets. */
export type Delivery =
  /** The tool answered. `transient` marks a refusal that may pass, such as a rate limit. */
  | {
      status: 'finished';
      outcome: 'ok' | 'empty' | 'error';
      text: string;
      omittedBytes?: number;
      transient?: boolean;
      retryAfterMs?: number;
    }
  /** The tool took the job and will do it later. */
  | { status: 'accepted'; text: string; omittedBytes?: number }
  /** The call certainly never reached the tool. */
  | { status: 'unsent'; text: string; transient: boolean }
  /** The call may have reached the tool. `lost` means that the worker that sent it is gone. */
  | { status: 'unknown'; outcome: 'error' | 'timeout' | 'lost'; text: string; retryAfterMs?: number };

/** Something that happened outside the log, and that the lease holder has yet to record. */
export type Fact = { of: 'model'; result: ModelResult } | { of: 'call'; callId: string; delivery: Delivery };
