'use client';

import { dataOf, type Schemas } from '@keelson/sdk';
import { Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Badge } from '@/kit/badge.tsx';
import { formatCount } from '@/kit/format.ts';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { timeColumn } from '@/settings/columns.tsx';
import { OperatorPage } from './operator-page.tsx';

const POLL_MS = 5000;

const COLUMNS: Column<Schemas['Worker']>[] = [
  { header: 'Worker', cell: ({ id }) => <span className="font-mono text-xs">{id}</span> },
  {
    header: 'Status',
    className: 'w-20',
    cell: ({ alive }) => (alive ? <Badge tone="ok">Alive</Badge> : <Badge tone="danger">Silent</Badge>),
  },
  {
    header: 'Runs',
    numeric: true,
    className: 'w-16',
    cell: ({ runs }) => formatCount(runs),
    sortBy: ({ runs }) => runs,
  },
  timeColumn('Up since', ({ since }) => since),
];

export function Workers(): ReactNode {
  const workers = useApiQuery(
    ['workers'],
    async ({ api }, signal) => (await dataOf(api.GET('/v1/workers', { signal }))).items,
    { refetchInterval: POLL_MS },
  );
  const about = <p className="text-muted">The runs of a worker that falls silent go to the others.</p>;
  const empty = (
    <EmptyState icon={Server} title="No workers">
      Runs stay queued until there is one. Start one with keelson serve.
    </EmptyState>
  );
  return (
    <OperatorPage title="Workers" toolbar={about}>
      <QueryTable primary label="Workers" query={workers} columns={COLUMNS} rowKey={({ id }) => id} empty={empty} />
    </OperatorPage>
  );
}
