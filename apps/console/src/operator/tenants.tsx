'use client';

import { dataOf, type Schemas } from '@keelson/sdk';
import { Building2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import { reveal } from '@/kit/hidden-characters.ts';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Text } from '@/kit/text.tsx';
import { actionsColumn, timeColumn } from '@/settings/columns.tsx';
import { CreateButton } from '@/settings/create-button.tsx';
import { ShownOnce } from '@/settings/shown-once.tsx';
import { CapsSummary, EditCaps } from './caps.tsx';
import { OperatorPage } from './operator-page.tsx';
import { EditQuota } from './quota.tsx';

type Tenant = Schemas['Tenant'];

function CreateTenant(): ReactNode {
  const [created, setCreated] = useState<Schemas['CreatedTenant']>();
  return (
    <>
      <ConfirmDialog
        trigger={<CreateButton label="New tenant" />}
        title="New tenant"
        description="It has its own members, agents, runs and budgets."
        action="Create tenant"
        onConfirm={({ api }, { name = '' }) => dataOf(api.POST('/v1/tenants', { body: { name } }))}
        onSuccess={setCreated}
      >
        <Field label="Name">
          <Input name="name" required autoComplete="off" />
        </Field>
      </ConfirmDialog>
      {created && (
        <ShownOnce
          title={`The admin key of ${reveal(created.name)}`}
          description="Give it to whoever runs the tenant."
          value={created.apiKey}
          onClose={() => setCreated(undefined)}
        >
          <p className="text-muted">
            To let its first admin sign in, run this on the server:
            <span className="mt-1 block font-mono text-xs text-ink">
              keelson admin invite EMAIL --name NAME --tenant {created.id}
            </span>
          </p>
        </ShownOnce>
      )}
    </>
  );
}

const COLUMNS: Column<Tenant>[] = [
  { header: 'Name', cell: ({ name }) => <Text>{name}</Text> },
  { header: 'Id', hideOnPhone: true, cell: ({ id }) => <span className="font-mono text-xs text-muted">{id}</span> },
  { header: 'Caps', cell: ({ id }) => <CapsSummary id={id} /> },
  { ...timeColumn<Tenant>('Created', ({ createdAt }) => createdAt), hideOnPhone: true },
  actionsColumn('w-40', (tenant) => (
    <>
      <EditQuota {...tenant} />
      <EditCaps {...tenant} />
    </>
  )),
];

export function Tenants(): ReactNode {
  const tenants = useApiPages(['tenants'], (api, cursor, signal) =>
    api.GET('/v1/tenants', { params: { query: { cursor } }, signal }),
  );
  const empty = (
    <EmptyState icon={Building2} title="No tenants">
      Create one for each team or customer whose data must stay apart.
    </EmptyState>
  );
  return (
    <OperatorPage title="Tenants" actions={<CreateTenant />}>
      <QueryTable primary label="Tenants" query={tenants} columns={COLUMNS} rowKey={({ id }) => id} empty={empty} />
    </OperatorPage>
  );
}
