import { EgressError, readCapped, redact, retryAfterMs, type EgressResponse } from '@keelson/egress';
import type { Answer, Sending } from './sending.ts';

interface Post {
  url: string;
  headers?: Record<string, string>;
  body: string;
  /** Parts of secrets that an endpoint may echo without the rest. */
  fragments: string[];
}

const SHOWN_CHARACTERS = 1000;
/** Far more than is shown, so that a secret which the cut goes through is still recognised. */
const READ_BYTES = 131_072;

async function answerOf({ status, headers, body }: EgressResponse, secrets: string[]): Promise<Answer> {
  if (status >= 200 && status < 300) {
    // The status is the whole answer, and a body that never ends must not turn it into a failure.
    await body.dump({ limit: READ_BYTES }).catch(() => {});
    return { verdict: 'delivered', status };
  }
  const read = await readCapped(body, READ_BYTES).catch(() => undefined);
  return {
    verdict: status === 410 ? 'gone' : 'retry',
    status,
    error: `The endpoint answered ${status}`,
    response: read && redact(read.bytes.toString(), secrets, SHOWN_CHARACTERS),
    retryAfterMs: retryAfterMs(headers),
  };
}

export async function post(
  { runtime, configuration, signal, sendBy }: Sending,
  { url, headers, body, fragments }: Post,
): Promise<Answer> {
  const secrets = [...configuration.secrets.values(), ...fragments];
  const request = { url, method: 'POST', headers: { ...headers, 'content-type': 'application/json' }, body };
  try {
    return await answerOf(await runtime.egress.request({ ...request, signal, sendBy }), secrets);
  } catch (error) {
    if (!(error instanceof EgressError) || signal.aborted) throw error;
    return { verdict: error.kind === 'refused' ? 'failed' : 'retry', error: redact(error.message, secrets) };
  }
}
