'use client';

import { paginate, type Schemas } from '@keelson/sdk';
import { Webhook } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { collect, useApiQuery } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { EmptyState, type Loadable } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { CreateButton } from '../create-button.tsx';
import { SettingsPage } from '../tabbed-page.tsx';
import { describeDestination, WebhookBadge, webhookPath } from './summary.tsx';
import { WebhookDialog } from './webhook-dialog.tsx';

export const useWebhooks = (): Loadable<Schemas['Webhook'][]> =>
  useApiQuery(['settings', 'webhooks'], ({ api }, signal) =>
    collect(paginate((cursor) => api.GET('/v1/webhooks', { params: { query: { cursor } }, signal }))),
  );

const COLUMNS: Column<Schemas['Webhook']>[] = [
  { header: 'Name', cell: ({ name }) => <Line>{name}</Line> },
  { header: 'Destination', cell: (webhook) => <Line className="text-muted">{describeDestination(webhook)}</Line> },
  { header: 'Events', hideOnPhone: true, cell: ({ events }) => <Line>{events.join(', ')}</Line> },
  { header: 'Status', className: 'w-24', cell: ({ name }) => <WebhookBadge name={name} /> },
];

export function Webhooks(): ReactNode {
  const admin = useCan('administer');
  const router = useRouter();
  const create = (
    <WebhookDialog trigger={<CreateButton label="New webhook" />} onDone={(name) => router.push(webhookPath(name))} />
  );
  const empty = (
    <EmptyState icon={Webhook} title="No webhooks">
      {admin ? 'Add one' : 'Ask an admin to add one'} to hear of approvals, outcomes and budgets by HTTP, Slack or
      email.
    </EmptyState>
  );
  return (
    <SettingsPage title="Webhooks" actions={admin && create}>
      <QueryTable
        primary
        label="Webhooks"
        query={useWebhooks()}
        columns={COLUMNS}
        rowKey={({ name }) => name}
        href={({ name }) => webhookPath(name)}
        empty={empty}
      />
    </SettingsPage>
  );
}
