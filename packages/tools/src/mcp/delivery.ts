import { STATUS_CODES } from 'node:http';
import { isMcpRefusal, messageOf } from '@keelson/contracts';
import { EgressError, redact } from '@keelson/egress';
import type { Delivery } from '@keelson/engine';
import {
  AuthorizationServerMismatchError,
  OAuthError,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client';
import { ZodError } from 'zod';
import { PASSING_REFUSALS, type Interruption } from '../http/delivery.ts';
import type { OutgoingCall } from '../transport.ts';
import { TooLarge, type Exchange } from './exchange.ts';

const LONGEST_REASON = 2000;

const isRefusal = (status = 0): boolean => status >= 400 && status < 500;

/** The protocol asks for 404. Many servers, the reference one among them, answer 400. */
export const meansForgotten = (status: number | undefined): boolean => status === 404 || status === 400;

export const statusOf = (error: unknown): number | undefined =>
  error instanceof SdkHttpError ? error.status : undefined;

/** The SDK wraps what goes wrong during a handshake. */
const causeOf = (error: unknown): unknown => (error instanceof SdkError && error.cause ? causeOf(error.cause) : error);

const statusLine = ({ status }: SdkHttpError): string => `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trimEnd();

/** The reason why a call did not leave reaches the model as Keelson's own words, so it has none of the server's. */
function ownWordsFor(error: unknown): string {
  if (error instanceof EgressError || error instanceof TooLarge) return error.message;
  const what = error instanceof SdkHttpError ? `answered ${statusLine(error)}` : 'could not be made ready for the call';
  return `The MCP server ${what}. A test of its connection tells more.`;
}

function wordsFor(error: unknown): string {
  if (error instanceof SdkHttpError) {
    const { text } = error.data as { text?: string | null };
    return [statusLine(error), text].filter(Boolean).join(': ');
  }
  if (error instanceof ProtocolError) return `MCP error ${error.code}: ${error.message}`;
  if (error instanceof OAuthError) return `The authorization server refused (${error.code}): ${error.message}`;
  // A parser's message quotes a piece of the answer, and a piece of a secret would not be recognised.
  if (error instanceof SyntaxError || error instanceof ZodError) return 'The answer is not a valid MCP message.';
  return messageOf(error);
}

export const explain = (error: unknown, hidden: string[]): string =>
  redact(wordsFor(causeOf(error)), hidden, LONGEST_REASON);

/** Whether a failure to open a session or to list its tools may be over by the next attempt. */
function mayPass(error: unknown): boolean {
  const cause = causeOf(error);
  if (cause instanceof EgressError) return cause.kind !== 'refused';
  if (cause instanceof SdkHttpError) return !isRefusal(cause.status) || PASSING_REFUSALS.has(cause.status);
  if (cause instanceof OAuthError) return /server_error|unavailable|too_many/.test(cause.code);
  return !(cause instanceof TooLarge || cause instanceof AuthorizationServerMismatchError);
}

export function deliveryOfUnsent(
  { credential }: OutgoingCall,
  error: unknown,
  reached: Interruption | undefined,
  hidden: string[],
): Delivery {
  if (credential !== undefined && statusOf(error) === 401) {
    return { status: 'finished', outcome: 'error', text: explain(error, hidden), unauthorized: true };
  }
  const text = reached?.text ?? redact(ownWordsFor(causeOf(error)), hidden);
  return { status: 'unsent', text, transient: mayPass(error) };
}

function deliveryOfAnswer({ tool }: OutgoingCall, error: unknown, text: string): Delivery {
  if (error instanceof SdkError && error.code === SdkErrorCode.UnsupportedResultType) {
    const unfinished = 'The tool stopped to ask for more input, which Keelson cannot give in the middle of a call.';
    return { status: 'finished', outcome: 'error', text: unfinished };
  }
  const isFinal = error instanceof ProtocolError ? isMcpRefusal(error.code) : tool.effect === 'read';
  return { status: isFinal ? 'finished' : 'unknown', outcome: 'error', text };
}

/** What is known of a call that brought no result. */
export async function deliveryOfFailure(
  call: OutgoingCall,
  exchange: Exchange,
  error: unknown,
  reached: Interruption | undefined,
  hidden: string[],
): Promise<Delivery> {
  const wasWritten = await exchange.wasWritten();
  const { status = 0, retryAfterMs } = exchange;
  if (!wasWritten || status === 401) return deliveryOfUnsent(call, error, reached, hidden);
  const { outcome, text }: Interruption = reached ?? { outcome: 'error', text: explain(error, hidden) };
  if (isRefusal(status)) {
    return { status: 'finished', outcome: 'error', text, transient: PASSING_REFUSALS.has(status), retryAfterMs };
  }
  if (exchange.isAnswered) return deliveryOfAnswer(call, error, text);
  // Asking again would only bring as much again.
  if (error instanceof TooLarge && call.tool.effect === 'read') {
    return { status: 'finished', outcome: 'error', text: `${text} Ask for less at once.` };
  }
  return { status: 'unknown', outcome, text, retryAfterMs };
}
