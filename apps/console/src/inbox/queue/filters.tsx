import { paginate, type Wait } from '@keelson/sdk';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { collect, useApiQuery } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { SearchInput, Select } from '@/kit/fields.tsx';
import { reveal } from '@/kit/hidden-characters.ts';
import { updateUrl } from '@/kit/url-state.ts';
import { FOR_PEOPLE } from '../pending.ts';
import { KINDS } from '../wording.ts';

const ENDINGS = [
  ['approved', 'Approved'],
  ['denied', 'Denied'],
  ['resolved', 'Answered or settled'],
  ['expired', 'Expired'],
  ['withdrawn', 'Withdrawn'],
] as const;

export interface Filter {
  status: Wait['status'];
  kind: Wait['kind'] | undefined;
  agent: string | undefined;
  tool: string | undefined;
  user: string | undefined;
}

export function useFilter(): Filter {
  const query = useSearchParams();
  return {
    status: ENDINGS.find(([status]) => status === query.get('status'))?.[0] ?? 'pending',
    kind: FOR_PEOPLE.find((kind) => kind === query.get('kind')),
    agent: query.get('agent') || undefined,
    tool: query.get('tool') || undefined,
    user: query.get('user') || undefined,
  };
}

interface ChoiceProps {
  name: keyof Filter;
  value: string | undefined;
  options: readonly (readonly [value: string, label: string])[];
}

function Choice({ name, value = '', options }: ChoiceProps): ReactNode {
  return (
    <Select
      aria-label={`Filter by ${name}`}
      value={value}
      onChange={({ target }) => updateUrl({ [name]: target.value })}
    >
      {name !== 'status' && <option value="">Any {name}</option>}
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {reveal(label)}
        </option>
      ))}
    </Select>
  );
}

function NameChoice({ name, value }: { name: 'agent' | 'tool'; value: string | undefined }): ReactNode {
  const { data = [] } = useApiQuery(['inbox', 'names', name], ({ api }, signal) =>
    collect(paginate<{ name: string }>((cursor) => api.GET(`/v1/${name}s`, { params: { query: { cursor } }, signal }))),
  );
  // A link may name one that has been deleted since.
  const names = new Set([...data.map((resource) => resource.name), ...(value ? [value] : [])]);
  return <Choice name={name} value={value} options={Array.from(names, (option) => [option, option])} />;
}

function View({ chosen, status, children }: { chosen: boolean; status?: string; children: string }): ReactNode {
  return (
    <Button
      variant="ghost"
      aria-pressed={chosen}
      className="aria-pressed:bg-hover aria-pressed:text-ink"
      onClick={() => updateUrl({ status })}
    >
      {children}
    </Button>
  );
}

export function Filters({ filter: { status, kind, agent, tool, user = '' } }: { filter: Filter }): ReactNode {
  const waiting = status === 'pending';
  return (
    <div className="grid shrink-0 grid-cols-2 gap-2 border-b p-3">
      <div className={`flex gap-1 ${waiting ? 'col-span-2' : ''}`}>
        <View chosen={waiting}>Waiting</View>
        <View chosen={!waiting} status="approved">
          History
        </View>
      </div>
      {!waiting && <Choice name="status" value={status} options={ENDINGS} />}
      <Choice name="kind" value={kind} options={FOR_PEOPLE.map((option) => [option, KINDS[option]])} />
      <NameChoice name="agent" value={agent} />
      <NameChoice name="tool" value={tool} />
      <SearchInput label="End user's id" className="w-full" value={user} onChange={(id) => updateUrl({ user: id })} />
    </div>
  );
}
