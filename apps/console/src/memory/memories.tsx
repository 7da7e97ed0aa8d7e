'use client';

import type { Schemas } from '@keelson/sdk';
import { Brain } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { SearchInput } from '@/kit/fields.tsx';
import { Page } from '@/kit/page.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { useResources } from '@/resources/reads.ts';
import { timeColumn } from '@/settings/columns.tsx';
import { FilterSelect } from '@/settings/filter-select.tsx';
import { Entry } from './entry.tsx';
import { hrefOfEntry, Standing, type Memory } from './standing.tsx';

const STATUSES = ['quarantined', 'active'] as const;

const COLUMNS: Column<Memory>[] = [
  { header: 'Entry', cell: ({ text }) => <Line>{text}</Line> },
  {
    header: 'End user',
    hideOnPhone: true,
    className: 'w-44',
    cell: ({ user }) => (user === null ? <span className="text-muted">Shared</span> : <Line>{user}</Line>),
  },
  { header: 'Memory', hideOnPhone: true, className: 'w-36', cell: ({ name }) => <Line>{name}</Line> },
  { header: 'Standing', className: 'w-32', cell: (memory) => <Standing {...memory} /> },
  { ...timeColumn<Memory>('Written', ({ createdAt }) => createdAt), hideOnPhone: true },
];

function useNames(): string[] {
  const { data: agents = [] } = useResources<Schemas['AgentVersion']>('agents');
  return agents.flatMap(({ name, memory }) => (memory ? (memory.name ?? name) : []));
}

function List(): ReactNode {
  const [user, setUser] = useUrlState('user');
  const [name] = useUrlState('memory');
  const [status] = useUrlState('status');
  const filter = { user: user || undefined, name: name || undefined, status: STATUSES.find((one) => one === status) };
  const query = useApiPages(
    ['memories', filter],
    (api, cursor, signal) => api.GET('/v1/memories', { params: { query: { ...filter, cursor } }, signal }),
    { live: true },
  );
  const toolbar = (
    <>
      <SearchInput label="End-user id" value={user} onChange={setUser} />
      <FilterSelect name="memory" options={useNames()} />
      <FilterSelect name="status" options={STATUSES} />
    </>
  );
  const empty = Object.values(filter).some(Boolean) ? (
    <EmptyState title="No entries match">Try other filters. An end user's id must be given in full.</EmptyState>
  ) : (
    <EmptyState icon={Brain} title="Nothing is remembered">
      An agent with a memory setting keeps facts about each end user from one run to the next.
    </EmptyState>
  );
  return (
    <Page title="Memory" fill toolbar={toolbar}>
      <QueryTable
        primary
        label="Entries"
        query={query}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        href={({ id }) => hrefOfEntry(id)}
        empty={empty}
      />
    </Page>
  );
}

export function Memories(): ReactNode {
  const [id] = useUrlState('id');
  return id ? <Entry key={id} id={id} /> : <List />;
}
