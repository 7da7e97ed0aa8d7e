'use client';

import type { Filter, Schemas } from '@keelson/sdk';
import { Send } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { timeColumn } from '../columns.tsx';
import { FilterSelect } from '../filter-select.tsx';
import { SettingsPage } from '../tabbed-page.tsx';
import { DeliveryBadge, DeliveryDialog, PENDING_POLL_MS } from './delivery.tsx';
import { EVENTS } from './events.ts';
import { useWebhooks } from './webhooks.tsx';

type DeliveryFilter = Filter<'listDeliveries'>;

const COLUMNS: Column<Schemas['Delivery']>[] = [
  { header: 'Event', cell: ({ event }) => event },
  {
    header: 'To',
    hideOnPhone: true,
    cell: ({ webhook, recipient }) => <Line>{recipient ? `${webhook}: ${recipient}` : webhook}</Line>,
  },
  {
    header: 'Last error',
    hideOnPhone: true,
    cell: ({ attempts }) => <Line className="text-muted">{attempts.at(-1)?.error ?? ''}</Line>,
  },
  { header: 'Status', className: 'w-24', cell: ({ status }) => <DeliveryBadge status={status} /> },
  { header: 'Attempts', numeric: true, hideOnPhone: true, className: 'w-20', cell: ({ attempts }) => attempts.length },
  timeColumn('Created', ({ createdAt }) => createdAt),
];

export function DeliveryTable({ filter }: { filter: DeliveryFilter }): ReactNode {
  const [opened, open] = useUrlState('delivery');
  const query = useApiPages(
    ['settings', 'deliveries', filter],
    (api, cursor, signal) => api.GET('/v1/deliveries', { params: { query: { ...filter, cursor } }, signal }),
    { live: true },
  );
  // An attempt changes no run, so no hint announces it.
  const { refetch } = query;
  const pending = query.data?.some(({ status }) => status === 'pending');
  useEffect(() => {
    if (!pending) return undefined;
    const timer = setInterval(() => document.hidden || void refetch({ cancelRefetch: false }), PENDING_POLL_MS);
    return () => clearInterval(timer);
  }, [pending, refetch]);
  const empty = (
    <EmptyState icon={Send} title="No deliveries">
      {filter.status || filter.event ? 'Try other filters.' : "Send a test from a webhook's page to see one here."}
    </EmptyState>
  );
  return (
    <>
      <QueryTable
        primary
        label="Deliveries"
        {...{ query, empty }}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        onOpen={({ id }) => open(id)}
      />
      {opened && <DeliveryDialog id={opened} onClose={() => open('')} />}
    </>
  );
}

export function Deliveries(): ReactNode {
  const filter = {
    webhook: useUrlState('webhook')[0] || undefined,
    status: useUrlState('status')[0] || undefined,
    event: useUrlState('event')[0] || undefined,
  } as DeliveryFilter;
  const toolbar = (
    <>
      <FilterSelect name="webhook" options={useWebhooks().data?.map(({ name }) => name) ?? []} />
      <FilterSelect name="status" options={['pending', 'delivered', 'failed']} />
      <FilterSelect name="event" options={[...EVENTS, 'webhook.test']} />
    </>
  );
  return (
    <SettingsPage title="Deliveries" toolbar={toolbar}>
      <DeliveryTable filter={filter} />
    </SettingsPage>
  );
}
