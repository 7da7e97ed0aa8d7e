import type { Schemas } from '@keelson/sdk';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import { formatWord } from '@/kit/format.ts';
import { Loaded } from '@/kit/states.tsx';
import { AgentChoices, Choices, NameField } from '../form-fields.tsx';
import { useSecrets } from '../secrets.tsx';
import { ShownOnce } from '../shown-once.tsx';
import { DestinationFields } from './destination-fields.tsx';
import { EVENTS } from './events.ts';
import { saveWebhook, type Saved } from './save-webhook.ts';

type Webhook = Schemas['WebhookVersion'];

const PATTERNS = ['*', 'wait.*', 'run.*', 'budget.*'];
const WAIT_KINDS = ['approval', 'question', 'unknown_outcome', 'kill_switch'] satisfies Webhook['waitKinds'];

function WebhookFields({ webhook }: { webhook: Webhook | undefined }): ReactNode {
  return (
    <div className="grid gap-x-6 gap-y-4 md:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-4">
        {!webhook && <NameField />}
        <Field label="Description">
          <Input name="description" autoComplete="off" defaultValue={webhook?.description} />
        </Field>
        <Loaded query={useSecrets()}>
          {(secrets) => <DestinationFields webhook={webhook} secrets={secrets.map(({ name }) => name)} />}
        </Loaded>
      </div>
      <div className="flex min-w-0 flex-col gap-4">
        <Choices
          name="events"
          label="Events"
          options={[...PATTERNS, ...EVENTS]}
          chosen={webhook?.events}
          labelOf={(event) => (event === '*' ? 'All events' : event)}
        />
        <AgentChoices chosen={webhook?.agents} hint="Tick none for all agents." />
        <Choices
          name="waitKinds"
          label="Kinds of wait"
          hint="Tick none for all kinds."
          options={WAIT_KINDS}
          chosen={webhook?.waitKinds}
          labelOf={formatWord}
        />
      </div>
    </div>
  );
}

interface DialogProps {
  webhook?: Webhook;
  trigger: ReactNode;
  onDone?: (name: string) => void;
}

export function WebhookDialog({ webhook, trigger, onDone }: DialogProps): ReactNode {
  const [saved, setSaved] = useState<Saved>();
  // As it was when the form opened, whatever is read while it is open.
  const [base, setBase] = useState(webhook);
  const finish = (name: string): void => {
    setSaved(undefined);
    onDone?.(name);
  };
  return (
    <>
      <ConfirmDialog
        wide
        trigger={trigger}
        onOpenChange={(open) => open && setBase(webhook)}
        title={webhook ? `Edit ${webhook.name}` : 'New webhook'}
        action="Save webhook"
        success="Webhook saved"
        onConfirm={(keelson, fields) => saveWebhook(keelson, fields, base)}
        onSuccess={(result) => (result.secret ? setSaved(result) : finish(result.name))}
      >
        <WebhookFields webhook={base} />
      </ConfirmDialog>
      {saved?.secret && (
        <ShownOnce
          title="Signing secret"
          description="The receiver verifies requests with it, using any Standard Webhooks library."
          value={saved.secret}
          onClose={() => finish(saved.name)}
        />
      )}
    </>
  );
}
