import { Plus, Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Button, IconButton } from '@/kit/button.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import { useNames } from '../names.ts';
import { AmountFields } from './amount-fields.tsx';
import type { Override } from './draft.ts';

const SUBJECTS = { agent: 'Agent’s name', user: 'User’s id', key: 'Key’s id' };

interface OverrideProps {
  scope: keyof typeof SUBJECTS;
  overrides: Override[];
  onChange: (overrides: Override[]) => void;
}

export function OverrideFields({ scope, overrides, onChange }: OverrideProps): ReactNode {
  const suggestions = useId();
  const names = useNames(scope === 'user' ? undefined : scope).data ?? [];
  const row = (override: Override, index: number): ReactNode => {
    const change = (part: Partial<Override>): void => onChange(overrides.with(index, { ...override, ...part }));
    return (
      <div
        key={index}
        role="group"
        aria-label={`Override ${index + 1}`}
        className="grid grid-cols-[1fr_1fr_auto] items-end gap-2 md:grid-cols-[2fr_1fr_1fr_auto]"
      >
        <Field label={SUBJECTS[scope]} className="max-md:col-span-3">
          <Input
            required
            list={suggestions}
            value={override.subject}
            onChange={({ target }) => change({ subject: target.value })}
          />
        </Field>
        <AmountFields {...override} onChange={change} />
        <IconButton icon={Trash2} label="Remove override" onClick={() => onChange(overrides.toSpliced(index, 1))} />
      </div>
    );
  };
  return (
    <div className="space-y-3 border-t pt-4">
      <p className="text-muted">An override gives one {scope} other limits. What it leaves empty stays as above.</p>
      {overrides.map(row)}
      <datalist id={suggestions}>
        {[...names].map(([value, label]) => (
          <option key={value} value={value} label={label} />
        ))}
      </datalist>
      <Button icon={Plus} onClick={() => onChange([...overrides, { subject: '', usd: '', tokens: '' }])}>
        Add an override
      </Button>
    </div>
  );
}
