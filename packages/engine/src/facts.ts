import type {
  AssistantPart,
  DeferralKind,
  EventData,
  FileRef,
  ModelErrorCode,
  Provenance,
  Reuse,
  StopReason,
  TokenUsage,
} from '@keelson/contracts';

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

interface Content {
  text: string;
  omittedBytes?: number;
  /** What the tool made, after the whole of a text that was cut. */
  files?: FileRef[];
  /** Of content that the tool only passes on. By default the tool's labels decide. */
  provenance?: Provenance;
  /** Tools that are offered from now on, as far as the agent may have them. */
  loads?: string[];
}

/** What a call waits for in place of being sent, and for how long. */
interface Deferral extends Pick<EventData<'wait.opened'>, 'subject' | 'difference'> {
  kind: DeferralKind;
  forMs?: number;
}

/** What a transport knows after one attempt to send a call. Its texts are free of secrets. */
export type Delivery =
  /** The tool answered. `transient` marks a refusal that may pass, such as a rate limit. */
  | (Content & {
      status: 'finished';
      outcome: 'ok' | 'empty' | 'error';
      transient?: boolean;
      retryAfterMs?: number;
      /** The tool refused because the record has changed. */
      stale?: boolean;
      /** The tool refused the end user's token. */
      unauthorized?: boolean;
      reused?: Reuse;
    })
  /** The tool took the job and will do it later. */
  | (Content & { status: 'accepted'; location?: string; reused?: Reuse })
  /** The call was not sent, and is to come again: after a pause, or when its wait is over. A tool that is `down` gives way to its fallback. */
  | { status: 'deferred'; text: string; retryAfterMs?: number; wait?: Deferral; down?: boolean }
  /** The call certainly never reached the tool. */
  | { status: 'unsent'; text: string; transient: boolean }
  /** The call may have reached the tool. `lost` means that the worker that sent it is gone. */
  | { status: 'unknown'; outcome: 'error' | 'timeout' | 'lost'; text: string; retryAfterMs?: number };

/** Something that happened outside the log, and that the lease holder has yet to record. */
export type Fact = { of: 'model'; result: ModelResult } | { of: 'call'; callId: string; delivery: Delivery };
