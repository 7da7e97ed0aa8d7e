import type { Schemas } from '@keelson/sdk';
import { useState, type ReactNode } from 'react';
import { Checkbox, Field, Input, Select } from '@/kit/fields.tsx';
import { Choices, GroupsField } from '../form-fields.tsx';
import { HeaderFields } from './header-fields.tsx';

interface DestinationProps {
  webhook: Schemas['Webhook'] | undefined;
  secrets: string[];
}

function HttpFields({ webhook, secrets }: DestinationProps): ReactNode {
  const http = webhook?.http;
  return (
    <>
      <Field label="URL">
        <Input name="url" type="url" required placeholder="https://example.com/keelson" defaultValue={http?.url} />
      </Field>
      {secrets.length > 0 && (
        <Choices
          name="secrets"
          label="Signing secrets"
          hint="Each signs every request. To rotate, add a new one, move the receiver to it, then untick the old."
          options={secrets}
          chosen={http?.secrets.map(({ secret }) => secret)}
        />
      )}
      <Checkbox name="newSecret" defaultChecked={!http}>
        Make a new signing secret
      </Checkbox>
      <HeaderFields headers={http?.headers} secrets={secrets} />
    </>
  );
}

const DetailsField = ({ shown }: { shown: boolean | undefined }): ReactNode => (
  <Checkbox name="details" defaultChecked={shown}>
    Include arguments, questions and outputs
  </Checkbox>
);

function SlackFields({ webhook, secrets }: DestinationProps): ReactNode {
  return (
    <>
      <Field label="Secret with the Slack URL" hint="Save the URL of an incoming webhook under Secrets first.">
        <Select name="slackSecret" required defaultValue={webhook?.slack?.url.secret}>
          <option value="">Choose a secret</option>
          {secrets.map((secret) => (
            <option key={secret}>{secret}</option>
          ))}
        </Select>
      </Field>
      <DetailsField shown={webhook?.slack?.details} />
    </>
  );
}

function EmailFields({ webhook }: DestinationProps): ReactNode {
  const email = webhook?.email;
  return (
    <>
      <Field label="Addresses" hint="Separate them with commas.">
        <Input name="to" type="email" multiple defaultValue={email?.to?.join(',')} />
      </Field>
      <GroupsField groups={email?.groups} hint="Their members get every notice." />
      <Checkbox name="reviewers" defaultChecked={email?.reviewers}>
        Mail the reviewers that a wait names
      </Checkbox>
      <DetailsField shown={email?.details} />
    </>
  );
}

export function DestinationFields(props: DestinationProps): ReactNode {
  const [channel, setChannel] = useState(props.webhook?.slack ? 'slack' : props.webhook?.email ? 'email' : 'http');
  return (
    <>
      <Field label="Send to">
        <Select name="channel" value={channel} onChange={(event) => setChannel(event.target.value)}>
          <option value="http">An HTTP endpoint</option>
          <option value="slack">Slack</option>
          <option value="email">Email</option>
        </Select>
      </Field>
      {channel === 'http' && <HttpFields {...props} />}
      {channel === 'slack' && <SlackFields {...props} />}
      {channel === 'email' && <EmailFields {...props} />}
    </>
  );
}
