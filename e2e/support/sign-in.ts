import { randomUUID } from 'node:crypto';
import { OidcProvider } from '@keelson/testkit';
import { afterAll } from 'vitest';
import { startMailbox } from './mailbox.ts';

export const PASSWORD = 'a long enough password';

export const newAddress = () => `${randomUUID()}@example.com`;

/** The path and fragment of the one-time link in a mail, an answer or a command's output. */
export const linkIn = (text) => /\/join\/#[\w-]+/.exec(text)[0];

export const tokenIn = (text) => linkIn(text).split('#')[1];

/** An OIDC provider and a mailbox, with the settings for a platform at `publicUrl` that uses them. */
export async function startSignInServices(publicUrl) {
  const [provider, { mails, env }] = await Promise.all([OidcProvider.start(), startMailbox()]);
  afterAll(() => provider.stop());
  return { mails, env: { ...provider.env, ...env, KEELSON_PUBLIC_URL: publicUrl } };
}
