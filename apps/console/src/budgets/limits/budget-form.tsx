import { useState, type ChangeEvent, type ReactNode } from 'react';
import { saveResource } from '@/api/save-resource.ts';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input, Select } from '@/kit/fields.tsx';
import { AmountFields } from './amount-fields.tsx';
import { SCOPE_WORDS, type Budget } from './budget.ts';
import { draftOf, resourceOf, type Draft } from './draft.ts';
import { OverrideFields } from './override-fields.tsx';

const PERIODS = { day: 'Every day', month: 'Every month', total: 'Never' };

const optionsOf = (labels: Record<string, string>): ReactNode =>
  Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

interface FieldsProps {
  draft: Draft;
  isNew: boolean;
  onChange: (change: Partial<Draft>) => void;
}

function BudgetFields({ draft, isNew, onChange }: FieldsProps): ReactNode {
  const bind = (
    field: Exclude<keyof Draft, 'overrides'>,
  ): { value: string; onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => void } => ({
    value: draft[field],
    onChange: ({ target }) => onChange({ [field]: target.value }),
  });
  return (
    <>
      <div className="grid grid-cols-2 gap-4">
        <Field label="Name">
          <Input required disabled={!isNew} autoCapitalize="none" {...bind('name')} />
        </Field>
        <Field label="Description">
          <Input placeholder="Optional" {...bind('description')} />
        </Field>
        <Field label="Applies to">
          <Select {...bind('scope')}>{optionsOf(SCOPE_WORDS)}</Select>
        </Field>
        <Field label="Starts anew (UTC)">
          <Select {...bind('period')}>{optionsOf(PERIODS)}</Select>
        </Field>
        <AmountFields {...draft} onChange={onChange} />
      </div>
      <Field label="Alert at" hint="Percentages of the limit, such as 50, 90. Each is announced to your webhooks.">
        <Input {...bind('alertAt')} />
      </Field>
      {draft.scope !== 'tenant' && (
        <OverrideFields
          scope={draft.scope}
          overrides={draft.overrides}
          onChange={(overrides) => onChange({ overrides })}
        />
      )}
    </>
  );
}

export function BudgetForm({ budget, trigger }: { budget?: Budget; trigger: ReactNode }): ReactNode {
  const [draft, setDraft] = useState(draftOf);
  const [version, setVersion] = useState<number>();
  const reset = (): void => {
    setDraft(draftOf(budget));
    setVersion(budget?.version);
  };
  return (
    <ConfirmDialog
      wide
      trigger={trigger}
      onOpenChange={(open) => open && reset()}
      title={budget ? `Edit ${budget.name}` : 'New budget'}
      description="Limit dollars, tokens or both. It applies at once, and counts what was already spent in its period."
      action="Save budget"
      success="The budget is saved"
      onConfirm={(keelson) => saveResource(keelson, resourceOf(draft), version)}
    >
      <BudgetFields draft={draft} isNew={!budget} onChange={(change) => setDraft({ ...draft, ...change })} />
    </ConfirmDialog>
  );
}
