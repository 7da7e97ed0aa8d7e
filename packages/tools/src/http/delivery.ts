import { STATUS_CODES } from 'node:http';
import { EgressError, retryAfterMs, type EgressResponse } from '@keelson/egress';
import type { Delivery } from '@keelson/engine';
import type { Content } from '../files/content.ts';
import type { HttpCall } from '../transport.ts';
import { showHeader } from './response.ts';

/** Why an exchange stopped short. */
export interface Interruption {
  outcome: 'timeout' | 'error';
  text: string;
}

export const PASSING_REFUSALS = new Set([408, 425, 429]);

export function deliveryOfFailure({ tool }: HttpCall, error: unknown, why: Interruption): Delivery {
  if (error instanceof EgressError) {
    if (!error.sent) return { status: 'unsent', text: why.text, transient: error.kind !== 'refused' };
    if (error.kind === 'refused') {
      const text = `The tool answered with a redirect that was not followed. ${why.text}`;
      return { status: tool.effect === 'read' ? 'finished' : 'unknown', outcome: 'error', text };
    }
  }
  return { status: 'unknown', ...why };
}

function deliveryOfSuccess({ tool }: HttpCall, status: number, body: Content | Interruption): Delivery {
  if ('outcome' in body) {
    const text = `The tool answered HTTP ${status}, but its result could not be read. ${body.text}`;
    // A read is worth only its result. Anything else has had its effect, and must not be repeated to get one.
    if (tool.effect === 'read') return { status: 'unknown', outcome: body.outcome, text };
    if (status === 202) return { status: 'accepted', text };
    return { status: 'finished', outcome: 'ok', text: `The call succeeded; do not repeat it. ${text}` };
  }
  if (status === 202) return { status: 'accepted', ...body };
  if (body.text.trim() === '' && !body.omittedBytes && !body.files)
    return { status: 'finished', outcome: 'empty', text: '' };
  return { status: 'finished', outcome: 'ok', ...body };
}

function mayHaveActed({ tool }: HttpCall, { status, redirected }: EgressResponse): boolean {
  if (status >= 500) return true;
  const isGet = tool.http.method === 'GET';
  if (status < 400) return !isGet || tool.effect !== 'read';
  // A GET follows any redirect, so the refusal may come from a page that the tool pointed to after acting.
  return redirected && isGet && tool.effect !== 'read';
}

function statusLine(response: EgressResponse, hidden: string[]): string {
  const line = `HTTP ${response.status} ${STATUS_CODES[response.status] ?? ''}`.trimEnd();
  const location = response.status < 400 && showHeader(response, 'location', hidden);
  return location ? `${line} (a redirect to ${location}, not followed)` : line;
}

export function deliveryOfAnswer(
  call: HttpCall,
  response: EgressResponse,
  body: Content | Interruption,
  hidden: string[],
): Delivery {
  const { status, headers } = response;
  if (status < 300) {
    const delivery = deliveryOfSuccess(call, status, body);
    return delivery.status === 'accepted'
      ? { ...delivery, location: showHeader(response, 'location', hidden) || undefined }
      : delivery;
  }

  const content: Content = 'outcome' in body ? { text: `(The body could not be read. ${body.text})` } : body;
  const text = statusLine(response, hidden) + (content.text.trim() === '' ? '' : `: ${content.text}`);
  if (mayHaveActed(call, response)) {
    const note = content.omittedBytes ? `\n\n[cut] At least ${content.omittedBytes} more bytes are not shown.` : '';
    return { status: 'unknown', outcome: 'error', text: text + note, retryAfterMs: retryAfterMs(headers) };
  }
  const refusal = { status: 'finished', outcome: 'error', text, omittedBytes: content.omittedBytes } as const;
  // A redirect to another origin is followed without the token.
  if (status === 401 && call.credential !== undefined && !response.redirected)
    return { ...refusal, unauthorized: true };
  if (status === 412) return { ...refusal, stale: true };
  // On a repeat, 409 is how a tool says that it is still working on the first request with this key.
  const transient = PASSING_REFUSALS.has(status) || (status === 409 && call.attempt > 1);
  return transient ? { ...refusal, transient, retryAfterMs: retryAfterMs(headers) } : refusal;
}
