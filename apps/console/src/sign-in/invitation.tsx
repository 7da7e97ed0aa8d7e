import { useState, type ReactNode } from 'react';
import type { Session } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { Notice } from '@/kit/notice.tsx';
import { Text } from '@/kit/text.tsx';
import { NewPasswordFields } from './fields.tsx';
import { Form } from './form.tsx';
import { accept, type Link } from './link.ts';
import { SingleSignOn } from './single-sign-on.tsx';
import { Step } from './step.tsx';

interface InvitationProps {
  link: Link;
  session: Session;
}

function Offer({ link: { tenant, operator } }: { link: Link }): ReactNode {
  if (!tenant) return 'You are invited to be an operator of this installation.';
  return (
    <>
      You are invited to <Text className="font-medium text-ink">{tenant.name}</Text>
      {operator && ', and to be an operator of this installation'}.
    </>
  );
}

function ChooseWay({ link, session: { user, oidc } }: InvitationProps): ReactNode {
  return (
    <>
      {user && user.email !== link.email && (
        <Notice tone="warn">
          You are signed in as <Text>{user.email}</Text>. This is for another address, so accepting it signs you out of
          that account.
        </Notice>
      )}
      {oidc && <SingleSignOn token={link.token} />}
      <Form action="Accept the invitation" onSubmit={(valueOf) => accept(link, valueOf('password'))}>
        <NewPasswordFields
          email={link.email}
          label="Choose a password"
          hint="If you have one here already, use it to keep your tenants together."
        />
      </Form>
    </>
  );
}

export function Invitation({ link, session }: InvitationProps): ReactNode {
  const [asSignedIn, setAsSignedIn] = useState(session.user?.email === link.email);
  return (
    <Step title="Your invitation" lead={<Offer link={link} />}>
      {asSignedIn ? (
        <>
          <Form action="Accept the invitation" onSubmit={() => accept(link)}>
            <p>
              You are signed in as <Text className="font-medium">{link.email}</Text>.
            </p>
          </Form>
          <Button variant="ghost" onClick={() => setAsSignedIn(false)}>
            Sign in another way
          </Button>
        </>
      ) : (
        <ChooseWay link={link} session={session} />
      )}
    </Step>
  );
}
