import createClient, { type Client } from 'openapi-fetch';
import type { paths } from './api.gen.ts';
import { KeelsonError } from './error.ts';
import { parseJson, stringifyJson } from './json.ts';
import type { PostOptions, Schemas } from './types.ts';

/** Every route, typed. A call that does not succeed throws a `KeelsonError`. */
export type Api = Client<paths, 'application/json'>;

export interface Connection {
  url: string;
  /** Without one, a browser sends the session cookie of its own origin. */
  apiKey?: string;
  /** Sent with every request, such as the `Keelson-Tenant` that goes with a session. */
  headers?: Record<string, string>;
  fetch?: (request: Request) => Promise<Response>;
}

/** Node says only "fetch failed", and keeps the reason in the cause. */
function reasonOf(error: unknown): string {
  const { message, code, cause } = error as Error & { code?: string };
  return cause ? reasonOf(cause) : message || String(code);
}

export const unreachable = (url: string, cause: unknown): KeelsonError =>
  new KeelsonError('unreachable', `Cannot reach Keelson at ${new URL(url).origin}: ${reasonOf(cause)}`, { cause });

/** openapi-fetch rounds large integers, unless the answer has a length: then it leaves the parsing to `json`. */
function lossless(response: Response, text: string): Response {
  const headers = new Headers(response.headers);
  headers.set('content-length', String(new Blob([text]).size));
  const copy = new Response(text, { status: response.status, headers });
  return Object.assign(copy, { json: async () => parseJson(text) });
}

const STREAMED = new Set<string | undefined>([
  'text/event-stream',
  'text/csv',
  'application/jsonl',
  'application/octet-stream',
]);

async function receive(request: Request, response: Response): Promise<Response> {
  const { ok, status } = response;
  const type = response.headers.get('content-type')?.split(';')[0];
  if (status === 204 || (ok && STREAMED.has(type))) return response;
  const text = await response.text();
  if (ok && type === 'application/json') return lossless(response, text);
  if (type === 'application/problem+json') {
    const { code, detail, issues } = parseJson(text) as Schemas['Problem'];
    const retryAfterSeconds = Number(response.headers.get('retry-after')) || undefined;
    throw new KeelsonError(code, detail, { status, issues, retryAfterSeconds });
  }
  const message = `${new URL(request.url).origin} answered ${status} (${type ?? 'no content type'}), but not as Keelson does`;
  throw new KeelsonError('unexpected_response', message, { status });
}

export function connect({ url, apiKey, headers, fetch: send = (request) => fetch(request) }: Connection): Api {
  return createClient<paths, 'application/json'>({
    baseUrl: url,
    headers: { ...headers, ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    bodySerializer: (body) => stringifyJson(body),
    async fetch(request) {
      try {
        return await receive(request, await send(request));
      } catch (error) {
        throw error instanceof KeelsonError || request.signal.aborted ? error : unreachable(request.url, error);
      }
    },
  });
}

/** `data` is optional only for the errors that `connect` has already thrown. */
export const dataOf = async <Data>(answer: Promise<{ data?: Data }>): Promise<Data> => (await answer).data as Data;

export const postInit = ({
  idempotencyKey,
  signal,
}: PostOptions): { headers: Record<string, string | undefined>; signal?: AbortSignal } => ({
  headers: { 'Idempotency-Key': idempotencyKey },
  signal,
});
