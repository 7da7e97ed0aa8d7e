import { dataOf, type Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { sessionApi } from '@/api/session.ts';
import { Notice } from '@/kit/notice.tsx';
import { Form } from './form.tsx';

const REFUSALS = new Map([
  [
    'not_invited',
    'That account has no invitation. Open the link that an admin gave you, and use the address that it names.',
  ],
  ['email_not_verified', 'Your identity provider has not verified your email address. Verify it there, and try again.'],
  ['account_not_linked', 'Your address belongs to another account at the identity provider. Ask an admin for help.'],
  ['access_denied', 'Single sign-on was cancelled, or your identity provider refused it.'],
]);

/** Anyone can write a code into a link, so one that is not known is not repeated. */
export function Refusal({ code }: { code: string }): ReactNode {
  return <Notice tone="danger">{REFUSALS.get(code) ?? 'Single sign-on did not finish. Try again.'}</Notice>;
}

/** The other way in, above a password's form. */
export function SingleSignOn(body: Schemas['OidcRequest']): ReactNode {
  async function start(): Promise<void> {
    location.assign((await dataOf(sessionApi().POST('/v1/session/oidc', { body }))).url);
  }
  return (
    <>
      <Form action="Continue with single sign-on" variant="secondary" onSubmit={start} />
      <p className="flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t before:border-line after:flex-1 after:border-t after:border-line">
        or
      </p>
    </>
  );
}
