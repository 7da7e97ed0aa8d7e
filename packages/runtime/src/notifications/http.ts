import { resolveHeaders, type WebhookResource } from '@keelson/contracts';
import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { post } from './post.ts';
import { reveal, type Answer, type Sending } from './sending.ts';

const PREFIX = 'whsec_';

/** Standard Webhooks asks for 24 bytes at least. */
const signingKey = z.base64().min(32);

function keyOf(sending: Sending, name: string): string {
  const secret = reveal(sending, name);
  const key = secret.slice(PREFIX.length);
  if (secret.startsWith(PREFIX) && signingKey.safeParse(key).success) return key;
  throw new Error(`The secret "${name}" is not ${PREFIX} followed by 24 or more bytes in base64`);
}

export function sendHttp(sending: Sending, http: NonNullable<WebhookResource['http']>): Promise<Answer> {
  const { id, payload } = sending;
  const keys = http.secrets.map(({ secret }) => keyOf(sending, secret));
  const now = new Date();
  const headers = {
    ...resolveHeaders(http.headers, (name) => reveal(sending, name)),
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': keys.map((key) => new Webhook(key).sign(id, now, payload)).join(' '),
  };
  return post(sending, { url: http.url, headers, body: payload, fragments: keys });
}
