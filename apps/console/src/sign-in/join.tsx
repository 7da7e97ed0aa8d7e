'use client';

import { useQuery } from '@tanstack/react-query';
import { useSyncExternalStore, type ReactNode } from 'react';
import { readSession, type Session } from '@/api/session.ts';
import { LinkButton } from '@/kit/button.tsx';
import { Loaded } from '@/kit/states.tsx';
import { NewPasswordFields } from './fields.tsx';
import { Form } from './form.tsx';
import { Invitation } from './invitation.tsx';
import { accept, readLink, type Link } from './link.ts';
import { Step } from './step.tsx';

interface Arrival {
  link: Link | undefined;
  session: Session;
}

/** Pasting a second link into the tab changes only the fragment, and loads no page. */
function watchFragment(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The link that `keelson dev` prints has nothing to ask. */
async function arrive(token: string): Promise<Arrival> {
  const [link, session] = await Promise.all([readLink(token), readSession()]);
  return link?.purpose === 'development' ? accept(link) : { link, session };
}

function Spent({ signedIn }: { signedIn: boolean }): ReactNode {
  return (
    <Step
      title="This link no longer works"
      lead="It has been used, was replaced or has expired, or part of it is missing."
    >
      <p>
        For a new invitation, ask an admin. For a new password, ask again from the sign-in page.{' '}
        <code className="font-mono text-xs">keelson dev</code> prints a new link at each start.
      </p>
      <LinkButton variant="primary" prefetch={false} href={signedIn ? '/' : '/sign-in/'}>
        {signedIn ? 'Open the console' : 'Go to sign in'}
      </LinkButton>
    </Step>
  );
}

function Reset({ link }: { link: Link }): ReactNode {
  return (
    <Step title="Choose a new password">
      <Form action="Save and sign in" onSubmit={(valueOf) => accept(link, valueOf('password'))}>
        <NewPasswordFields email={link.email} label="New password" hint="You will be signed out everywhere else." />
      </Form>
    </Step>
  );
}

function Purpose({ link, session }: Arrival): ReactNode {
  if (!link) return <Spent signedIn={session.user !== null} />;
  return link.purpose === 'reset' ? <Reset link={link} /> : <Invitation link={link} session={session} />;
}

export function Join(): ReactNode {
  const token = useSyncExternalStore(
    watchFragment,
    () => location.hash.slice(1),
    () => undefined,
  );
  const arrival = useQuery({
    queryKey: ['link', token],
    queryFn: () => arrive(token ?? ''),
    enabled: token !== undefined,
  });
  return <Loaded query={arrival}>{(data) => <Purpose key={token} {...data} />}</Loaded>;
}
