import type { Keelson, Schemas } from '@keelson/sdk';
import { saveResource } from '@/api/save-resource.ts';
import { chosenOf, unlessEmpty, wordsOf, type Fields } from '../form-fields.tsx';
import { headersOf } from './header-fields.tsx';

type Webhook = Schemas['Webhook'];

export interface Saved {
  name: string;
  /** The value of the signing secret, if one was made. */
  secret?: string;
}

function destinationOf(fields: Fields, newSecrets: string[]): Pick<Webhook, 'http' | 'slack' | 'email'> {
  const { channel, url = '', slackSecret = '', to, groups, reviewers } = fields;
  const details = Boolean(fields.details);
  if (channel === 'slack') return { slack: { url: { secret: slackSecret }, details } };
  if (channel === 'email')
    return { email: { to: wordsOf(to), groups: wordsOf(groups), reviewers: Boolean(reviewers), details } };
  const secrets = [...chosenOf(fields, 'secrets'), ...newSecrets].map((secret) => ({ secret }));
  if (secrets.length === 0) throw new Error('Choose a signing secret, or make a new one');
  return { http: { url, secrets, headers: headersOf(fields) } };
}

function webhookOf(name: string, fields: Fields, newSecrets: string[]): Webhook {
  const events = chosenOf<Webhook['events'][number]>(fields, 'events');
  if (events.length === 0) throw new Error('Tick at least one event');
  return {
    kind: 'Webhook',
    name,
    description: fields.description || undefined,
    events,
    agents: unlessEmpty(chosenOf(fields, 'agents')),
    waitKinds: unlessEmpty(chosenOf<NonNullable<Webhook['waitKinds']>[number]>(fields, 'waitKinds')),
    ...destinationOf(fields, newSecrets),
  };
}

const randomBytes = (count: number): Uint8Array => crypto.getRandomValues(new Uint8Array(count));

export async function saveWebhook(
  keelson: Keelson,
  fields: Fields,
  existing: Schemas['WebhookVersion'] | undefined,
): Promise<Saved> {
  const name = existing?.name ?? fields.name ?? '';
  const suffix = Array.from(randomBytes(4), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const secretName = `${name.slice(0, 40)}-signing-${suffix}`;
  const webhook = webhookOf(name, fields, fields.newSecret ? [secretName] : []);
  if (!fields.newSecret) return saveResource(keelson, webhook, existing?.version).then(() => ({ name }));

  const secret = `whsec_${btoa(String.fromCodePoint(...randomBytes(32)))}`;
  await keelson.secrets.set(secretName, secret);
  try {
    await saveResource(keelson, webhook, existing?.version);
  } catch (error) {
    // Why the webhook was refused matters more than a secret that is left over.
    await Promise.allSettled([keelson.secrets.delete(secretName)]);
    throw error;
  }
  return { name, secret };
}
