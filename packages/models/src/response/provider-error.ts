import { isJsonObject, type Json, type JsonObject, type ModelErrorCode } from '@keelson/contracts';
import { Failure } from '../failure.ts';
import { objectsIn } from '../providers/objects-in.ts';

const NO_CREDIT =
  /insufficient_quota|spend_limit|billing_(hard_limit|not_active|error)|credit balance|spend(ing)? limit|specified (workspace )?API usage limits/i;
const TOO_LONG =
  /context_length_exceeded|request_too_large|exceed_context_size|maximum context length|(prompt|input) is too long|too many (input )?tokens for|input token count.{0,40}exceeds|exceeds? (the )?(available |model's )?context (window|size|limit|length)/i;
/** Gemini answers a wrong key with status 400. */
const WRONG_KEY = /API_KEY_INVALID|API key (not valid|expired)/;

/** An error inside a response has a name in place of a status. */
const STATUS_OF_NAME: [RegExp, number][] = [
  [/rate_limit|throttling|resource_exhausted|too_many_requests/i, 429],
  [/authentication|unauthenticated|invalid_api_key|permission|accessdenied/i, 401],
  [/invalid|validation|not_found|context_length|too_large|content_filter|policy/i, 400],
];

function parsed(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return null;
  }
}

/** Providers nest the error in different ways, and some give only its text. */
function errorOf(body: Json): JsonObject | undefined {
  const [top] = objectsIn(body);
  const error = top?.error ?? objectsIn(top, 'response')[0]?.error;
  if (typeof error === 'string' && error) return { message: error };
  if (isJsonObject(error)) return error;
  return top?.type === 'error' || top?.object === 'error' ? top : undefined;
}

const namesOf = ({ type, code, status }: JsonObject): string =>
  [type, code, status].filter((name) => typeof name === 'string').join(' ');

function statusOf(error: JsonObject): number {
  const code = Number(error.code);
  if (code >= 400 && code < 600) return code;
  return STATUS_OF_NAME.find(([names]) => names.test(namesOf(error)))?.[1] ?? 500;
}

/** Gemini says "quota" for limits by the minute too. Only the quota's id tells them apart. */
const isDailyQuota = (error: JsonObject): boolean =>
  objectsIn(error, 'details', 'violations').some(
    ({ quotaId }) => typeof quotaId === 'string' && /PerDay/i.test(quotaId),
  );

function retryInfoMs(error: JsonObject): number | undefined {
  const delay = objectsIn(error, 'details').find((detail) => 'retryDelay' in detail)?.retryDelay;
  return typeof delay === 'string' && /^\d+(\.\d+)?s$/.test(delay) ? Math.round(parseFloat(delay) * 1000) : undefined;
}

function codeOf(status: number, error: JsonObject, text: string): ModelErrorCode {
  if (status === 402 || NO_CREDIT.test(text) || isDailyQuota(error)) return 'no_credit';
  if (status === 429) return 'rate_limited';
  if (status === 401 || status === 403 || WRONG_KEY.test(text)) return 'unauthorized';
  if (status === 413 || TOO_LONG.test(text)) return 'context_too_long';
  if (status === 408 || status === 504) return 'timeout';
  return status >= 500 ? 'overloaded' : 'rejected';
}

const LASTING: ModelErrorCode[] = ['no_credit', 'unauthorized', 'context_too_long'];

interface Report {
  /** Absent for an error inside a response that began well. */
  status?: number;
  retryAfterMs?: number;
  transientStatuses: readonly number[];
}

export function providerFailure(text: string, report: Report): Failure {
  const body = parsed(text);
  const error = errorOf(body) ?? objectsIn(body)[0] ?? {};
  const status = report.status ?? statusOf(error);
  const said = typeof error.message === 'string' ? error.message : text.trim();
  const code = codeOf(status, error, `${namesOf(error)} ${said} ${JSON.stringify(error.details ?? '')}`);
  const retryable = !LASTING.includes(code) && (status >= 500 || report.transientStatuses.includes(status));
  const retryAfterMs = retryable ? (report.retryAfterMs ?? retryInfoMs(error)) : undefined;
  const message = [report.status && `HTTP ${report.status}`, said].filter(Boolean).join(': ');
  return new Failure(code, message, { retryable, ...(retryAfterMs !== undefined && { retryAfterMs }) });
}

/** Whether a response or event that came with a good status is an error all the same. */
export const reportsError = (text: string): boolean =>
  /"error"\s*:\s*[{"]|:\s*"error"/.test(text) && errorOf(parsed(text)) !== undefined;
