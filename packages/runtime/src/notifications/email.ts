import { once } from 'node:events';
import type { WebhookResource } from '@keelson/contracts';
import { sendMail } from '../mail.ts';
import { recipientsOf } from './recipients.ts';
import type { Answer, Sending } from './sending.ts';
import { wordingOf } from './wording.ts';

const MOST_CHARACTERS = 10_000;

/** The server is the operator's, so its address and its words go to the operator's log and not to the tenant's. */
function refusalOf({ runtime, id }: Sending, error: Error & { code?: string; responseCode?: number }): Answer {
  const { code, responseCode: status, message } = error;
  if (!runtime.settings.mail) return { verdict: 'retry', error: message };
  runtime.logger.warn({ deliveryId: id, code, reason: message }, 'An email was not sent');
  if (status === undefined) return { verdict: 'retry', error: 'The mail server could not be reached' };
  const isFinal = status >= 500 && (code === 'EENVELOPE' || code === 'EMESSAGE');
  return { verdict: isFinal ? 'failed' : 'retry', status, error: `The mail server answered ${status}` };
}

export async function sendEmail(
  sending: Sending,
  email: NonNullable<WebhookResource['email']>,
  recipient: string | null,
): Promise<Answer> {
  const { runtime, configuration, id, notice, signal, sendBy } = sending;
  const { tenantId, tenantName } = configuration;
  if (recipient === null) return { verdict: 'failed', error: 'There was no member to send it to' };
  const current = await runtime.database.inTenant(tenantId, (tables) => recipientsOf(tables, tenantId, email, notice));
  if (!current?.includes(recipient)) return { verdict: 'failed', error: 'This address is no longer a recipient' };
  signal.throwIfAborted();
  if (Date.now() > sendBy) throw new Error('The time to send the email had passed');

  const { headline, lines } = wordingOf(notice, tenantName, email.details, MOST_CHARACTERS);
  const text = [headline, notice.url ?? [], lines.join('\n')].flat().join('\n\n');
  const mail = { to: [recipient], subject: headline, text, messageId: `<${id}@keelson>` };
  // An SMTP exchange cannot be aborted, so it is left to its own timeouts.
  return Promise.race([
    sendMail(runtime.settings, mail).then(
      (): Answer => ({ verdict: 'delivered' }),
      (error: Error) => refusalOf(sending, error),
    ),
    once(signal, 'abort').then(() => Promise.reject(signal.reason)),
  ]);
}
