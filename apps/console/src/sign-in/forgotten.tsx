import { useState, type ComponentProps, type ReactNode } from 'react';
import { sessionApi } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { Notice } from '@/kit/notice.tsx';
import { Text } from '@/kit/text.tsx';
import { EmailField } from './fields.tsx';
import { Form } from './form.tsx';
import { Step } from './step.tsx';

export function Forgotten({ email, onBack }: { email: ComponentProps<'input'>; onBack: () => void }): ReactNode {
  const [sentTo, setSentTo] = useState<string>();
  async function ask(address: string): Promise<void> {
    await sessionApi().POST('/v1/session/reset', { body: { email: address } });
    setSentTo(address);
  }
  return (
    <Step title="Reset your password" lead={!sentTo && 'You will get a link by email that sets a new one.'}>
      {sentTo ? (
        <Notice tone="ok">
          If <Text>{sentTo}</Text> has a password here, a link is on its way. It works once, within an hour.
        </Notice>
      ) : (
        <Form action="Send the link" onSubmit={(valueOf) => ask(valueOf('email'))}>
          <EmailField autoFocus {...email} />
        </Form>
      )}
      <Button variant="ghost" onClick={onBack}>
        Back to sign in
      </Button>
    </Step>
  );
}
