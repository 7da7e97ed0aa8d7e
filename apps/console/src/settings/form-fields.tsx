import { paginate } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { collect, useApiQuery } from '@/api/queries.ts';
import { Checkbox, Field, Input } from '@/kit/fields.tsx';
import { Loaded } from '@/kit/states.tsx';

/** The values of a form's named controls. */
export type Fields = Record<string, string | undefined>;

export const wordsOf = (text = ''): string[] => [...new Set(text.split(/[\s,]+/).filter(Boolean))];

/** The API refuses an empty filter, and takes a missing one for "all". */
export const unlessEmpty = <Item,>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

/** What is ticked in the `Choices` of this name. */
export const chosenOf = <Value extends string>(fields: Fields, name: string): Value[] =>
  Object.entries(fields).flatMap(([key, value]) => (key.startsWith(`${name}/`) ? [value as Value] : []));

interface ChoicesProps {
  name: string;
  label: string;
  hint?: string;
  options: readonly string[];
  chosen?: readonly string[];
  labelOf?: (option: string) => string;
}

/** What was chosen stays on offer even if it no longer exists, so that saving never drops it unseen. */
export function Choices({ name, label, hint, options, chosen = [], labelOf = String }: ChoicesProps): ReactNode {
  const offered = [...new Set([...options, ...chosen])];
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="font-medium">{label}</legend>
      <div className="grid max-h-56 grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-x-3 overflow-y-auto rounded-md border px-2.5 py-1.5 wrap-anywhere">
        {offered.map((option) => (
          <Checkbox key={option} name={`${name}/${option}`} value={option} defaultChecked={chosen.includes(option)}>
            {labelOf(option)}
          </Checkbox>
        ))}
        {offered.length === 0 && <p className="text-muted">There are none yet</p>}
      </div>
      {hint && <p className="text-xs text-muted">{hint}</p>}
    </fieldset>
  );
}

export function AgentChoices({ hint, chosen }: Pick<ChoicesProps, 'hint' | 'chosen'>): ReactNode {
  const agents = useApiQuery(['settings', 'agents'], async ({ api }, signal) => {
    const all = await collect(paginate((cursor) => api.GET('/v1/agents', { params: { query: { cursor } }, signal })));
    return all.map(({ name }) => name);
  });
  return (
    <div className="space-y-1.5">
      <Choices name="agents" label="Agents" options={agents.data ?? []} {...{ hint, chosen }} />
      {agents.error && <Loaded query={agents}>{() => null}</Loaded>}
    </div>
  );
}

export function GroupsField({ groups = [], hint }: { groups?: string[]; hint: string }): ReactNode {
  return (
    <Field label="Reviewer groups" hint={`${hint} Separate them with commas.`}>
      <Input name="groups" defaultValue={groups.join(', ')} autoComplete="off" autoCapitalize="none" />
    </Field>
  );
}

/** A secret's name is part of a path, where `..` would lead elsewhere before the API could refuse it. */
export function NameField(): ReactNode {
  const rule = 'Letters, digits and _ . : -';
  return (
    <Field label="Name" hint={rule}>
      <Input name="name" required pattern="\w[\w.:\-]*" title={rule} autoComplete="off" autoCapitalize="none" />
    </Field>
  );
}
