import { messageOf, parseJson, type Notice, type Versioned, type WebhookResource } from '@keelson/contracts';
import type { Runtime } from '../runtime.ts';
import { CLAIM_MS, settle, type Claim } from './claims.ts';
import { sendEmail } from './email.ts';
import { sendHttp } from './http.ts';
import type { Answer, Sending } from './sending.ts';
import { sendSlack } from './slack.ts';

const TIMEOUT_MS = CLAIM_MS / 2;

const unsent = (why: string): Answer => ({ verdict: 'failed', error: `Not sent: ${why}` });

/** Goes by the webhook as it is now, so that a corrected URL or a new secret serves the retries too. */
async function send(sending: Sending, claim: Claim, webhook: Versioned<WebhookResource> | undefined): Promise<Answer> {
  if (!webhook) return unsent('the webhook was deleted');
  if (webhook.version === claim.disabledVersion) return unsent('the webhook is disabled, as its endpoint answered 410');
  const { http, slack, email } = webhook;
  if (claim.channel === 'http' && http) return sendHttp(sending, http);
  if (claim.channel === 'slack' && slack) return sendSlack(sending, slack);
  if (claim.channel === 'email' && email) return sendEmail(sending, email, claim.recipient);
  return unsent('the webhook now has another kind of destination');
}

/** Sends a claimed delivery once, and records what came of it. */
export async function attempt(runtime: Runtime, claim: Claim, halt: AbortSignal): Promise<void> {
  const { tenantId, revision, id, payload, claimedAt } = claim;
  const configuration = await runtime.configurations.at(tenantId, revision);
  const webhook = configuration.find('Webhook', claim.webhook);
  const notice = parseJson(payload) as Notice;
  const sendBy = claimedAt + TIMEOUT_MS;

  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(new Error(`No answer in ${TIMEOUT_MS / 1000} s`)), sendBy - Date.now());
  const onHalt = (): void => timeout.abort(halt.reason);
  if (halt.aborted) onHalt();
  halt.addEventListener('abort', onHalt);
  const { signal } = timeout;
  const answer = await send({ runtime, configuration, id, notice, payload, signal, sendBy }, claim, webhook).catch(
    (error: unknown): Answer => ({ verdict: 'retry', error: messageOf(signal.aborted ? signal.reason : error) }),
  );
  clearTimeout(timer);
  halt.removeEventListener('abort', onHalt);
  const interrupted = halt.aborted && answer.verdict === 'retry' && !answer.status;
  await settle(runtime, claim, { answer, version: webhook?.version, interrupted });
}
