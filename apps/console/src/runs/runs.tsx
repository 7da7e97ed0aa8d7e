'use client';

import type { Run } from '@keelson/sdk';
import { Activity, SearchX } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { StatusBadge } from '@/kit/badge.tsx';
import { Button, LinkButton } from '@/kit/button.tsx';
import { formatCount, formatTokens, formatUsd } from '@/kit/format.ts';
import { Page } from '@/kit/page.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { updateUrl } from '@/kit/url-state.ts';
import { BulkCancel } from './bulk-cancel.tsx';
import { FilterBar } from './filter-bar.tsx';
import { FILTER_NAMES, filterOf } from './filter.ts';

const FIGURE = { numeric: true, hideOnPhone: true, className: 'w-20 text-muted max-lg:hidden' };
const NAME = { hideOnPhone: true, className: 'w-36 text-muted max-xl:w-24' };

const COLUMNS: Column<Run>[] = [
  { header: 'Run', cell: ({ title, id }) => <Line className="font-medium">{title || id}</Line> },
  { header: 'Status', className: 'w-28 max-md:w-30', cell: ({ status }) => <StatusBadge status={status} /> },
  { header: 'Agent', ...NAME, cell: ({ agent }) => <Line>{agent}</Line> },
  { header: 'End user', ...NAME, cell: ({ onBehalfOf }) => <Line>{onBehalfOf ? String(onBehalfOf.id) : ''}</Line> },
  { header: 'Turns', ...FIGURE, cell: ({ usage }) => formatCount(usage.turns) },
  { header: 'Tokens', ...FIGURE, cell: ({ usage }) => formatTokens(usage.inputTokens + usage.outputTokens) },
  { header: 'Cost', ...FIGURE, className: 'w-24 text-muted', cell: ({ usage }) => formatUsd(usage.usd) },
  { header: 'Started', ...FIGURE, className: 'w-24 text-muted', cell: ({ createdAt }) => <Time at={createdAt} /> },
];

function NoRuns({ filtered }: { filtered: boolean }): ReactNode {
  const canRun = useCan('run');
  const clear = (): void => updateUrl(Object.fromEntries(FILTER_NAMES.map((name) => [name, undefined])));
  if (filtered)
    return (
      <EmptyState icon={SearchX} title="No runs match" action={<Button onClick={clear}>Clear filters</Button>}>
        Search finds a run's id, or part of its title, its end user's id or its external id.
      </EmptyState>
    );
  const action = canRun && <LinkButton href="/playground/">Open the playground</LinkButton>;
  return (
    <EmptyState icon={Activity} title="No runs yet" action={action}>
      A run appears here as soon as it is started, from the playground or with POST /v1/runs.
    </EmptyState>
  );
}

export function Runs(): ReactNode {
  const params = useSearchParams();
  const canRun = useCan('run');
  const runs = useApiPages(
    ['runs', FILTER_NAMES.map((name) => params.getAll(name))],
    (api, cursor, signal) => api.GET('/v1/runs', { params: { query: { ...filterOf(params), cursor } }, signal }),
    { live: true },
  );
  const actions = canRun && <BulkCancel filter={() => filterOf(params)} runs={runs.data ?? []} />;
  return (
    <Page title="Runs" fill toolbar={<FilterBar />} actions={actions}>
      <QueryTable
        primary
        label="Runs"
        query={runs}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        href={({ id }) => `/run/?id=${id}`}
        empty={<NoRuns filtered={FILTER_NAMES.some((name) => params.has(name))} />}
      />
    </Page>
  );
}
