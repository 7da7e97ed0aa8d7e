import type { Schemas } from '@keelson/sdk';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Select, Textarea } from '@/kit/fields.tsx';
import { formatWord } from '@/kit/format.ts';
import { Notice } from '@/kit/notice.tsx';
import { useNames } from '../names.ts';

type Scope = Schemas['KillSwitch']['scope'];

const SCOPES: Record<Scope, { label: string; effect: string }> = {
  agent: { label: 'One agent', effect: 'Its runs make no further model request or tool call.' },
  tool: { label: 'One tool', effect: 'No call to it starts, not even an approved one.' },
  model: { label: 'One model', effect: 'No request to it starts, and its fallback is not used instead.' },
  tenant: { label: 'Everything', effect: 'No model request or tool call starts in this tenant, for any agent.' },
};

interface Target {
  scope?: Scope;
  name?: string;
}

function NameField({ scope, name }: { scope: Exclude<Scope, 'tenant'>; name: string | undefined }): ReactNode {
  const { data, error } = useNames(scope);
  // One that was deleted may still be spending in the runs that pinned it.
  const names = new Set([...(name ? [name] : []), ...(data?.keys() ?? [])]);
  return (
    <Field
      label={formatWord(scope)}
      error={error?.message}
      hint={data && names.size === 0 ? `There is no ${scope} yet.` : undefined}
    >
      <Select name="name" required defaultValue={name ?? ''}>
        <option value="">Choose…</option>
        {[...names].map((known) => (
          <option key={known}>{known}</option>
        ))}
      </Select>
    </Field>
  );
}

function SwitchFields(target: Target): ReactNode {
  const [scope, setScope] = useState(target.scope ?? 'agent');
  return (
    <>
      <Field label="What to stop">
        <Select name="scope" value={scope} onChange={(event) => setScope(event.target.value as Scope)}>
          {Object.entries(SCOPES).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      {scope !== 'tenant' && (
        <NameField key={scope} scope={scope} name={scope === target.scope ? target.name : undefined} />
      )}
      <Field label="Reason" hint="Everyone in this tenant sees it while the switch is on.">
        <Textarea name="reason" required maxLength={2000} />
      </Field>
      <Notice tone="warn">{SCOPES[scope].effect}</Notice>
    </>
  );
}

export function SetSwitch({ trigger, ...target }: Target & { trigger: ReactNode }): ReactNode {
  return (
    <ConfirmDialog
      trigger={trigger}
      title="Set a kill switch?"
      description="What is in flight finishes. Runs that reach the switch wait, and go on when it is lifted."
      action="Stop now"
      danger
      success="The kill switch is on"
      onConfirm={({ killSwitches }, { scope, name, reason = '' }) =>
        killSwitches.set({ scope: scope as Scope, name, reason })
      }
    >
      <SwitchFields {...target} />
    </ConfirmDialog>
  );
}
