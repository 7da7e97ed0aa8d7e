'use client';

import { useQuery } from '@tanstack/react-query';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { readSession, sessionApi, type Session } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { Loaded } from '@/kit/states.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { enter, pathOf } from './destination.ts';
import { EmailField, PasswordField } from './fields.tsx';
import { Forgotten } from './forgotten.tsx';
import { Form } from './form.tsx';
import { Refusal, SingleSignOn } from './single-sign-on.tsx';
import { Step } from './step.tsx';

async function signIn(email: string, password: string, path: string): Promise<void> {
  await sessionApi().POST('/v1/session/sign-in', { body: { email, password } });
  await enter(path);
}

function Ways({ oidc, path, refusal }: { oidc: boolean; path: string; refusal: string }): ReactNode {
  const [step, setStep] = useUrlState('step', '', { push: true });
  const [typed, setTyped] = useState('');
  const email = {
    defaultValue: typed,
    onBlur: (event: ChangeEvent<HTMLInputElement>) => setTyped(event.target.value),
  };
  if (step === 'forgotten') return <Forgotten email={email} onBack={() => setStep('')} />;
  return (
    <Step title="Sign in" lead="No account yet? Ask an admin for an invitation.">
      {refusal && <Refusal code={refusal} />}
      {oidc && <SingleSignOn next={path} />}
      <Form action="Sign in" onSubmit={(valueOf) => signIn(valueOf('email'), valueOf('password'), path)}>
        <EmailField autoFocus {...email} />
        <PasswordField />
      </Form>
      <Button variant="ghost" onClick={() => setStep('forgotten')}>
        Forgot your password?
      </Button>
    </Step>
  );
}

export function SignIn(): ReactNode {
  const [next] = useUrlState('next');
  const [refusal] = useUrlState('error');
  const path = (): string => pathOf(next, location.origin);
  async function arrive(): Promise<Session> {
    const session = await readSession();
    return session.user && !refusal ? enter(path()) : session;
  }
  const session = useQuery({ queryKey: ['session'], queryFn: arrive });
  return <Loaded query={session}>{({ oidc }) => <Ways oidc={oidc} path={path()} refusal={refusal} />}</Loaded>;
}
