'use client';

import type { Keelson, Schemas } from '@keelson/sdk';
import { Trash2, UserKey } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Badge, type Tone } from '@/kit/badge.tsx';
import { IconButton } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input, SearchInput, Select } from '@/kit/fields.tsx';
import { formatWord } from '@/kit/format.ts';
import { reveal } from '@/kit/hidden-characters.ts';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { useResources } from '@/resources/reads.ts';
import { actionsColumn, timeColumn } from './columns.tsx';
import { CreateButton } from './create-button.tsx';
import { FilterSelect } from './filter-select.tsx';
import type { Fields } from './form-fields.tsx';
import { SettingsPage } from './tabbed-page.tsx';

type Credential = Schemas['Credential'];

const TONES: Record<Credential['status'], Tone> = { active: 'ok', expired: 'warn', revoked: 'danger' };

const TOKEN = { autoComplete: 'off', spellCheck: false, className: 'font-mono [-webkit-text-security:disc]' };

function store({ credentials }: Keelson, fields: Fields): Promise<Credential> {
  const { service = '', user = '', accessToken = '', refreshToken, expiresAt } = fields;
  const more = {
    refreshToken: refreshToken || undefined,
    expiresAt: expiresAt ? new Date(expiresAt).toISOString() : undefined,
  };
  return credentials.set({ service, user, accessToken, ...more });
}

function StoreCredential({ services }: { services: string[] }): ReactNode {
  return (
    <ConfirmDialog
      trigger={<CreateButton label="Store a token" />}
      title="Store a token"
      description="It replaces any that the end user has for the service. Nobody can read it again."
      action="Store token"
      success="Token stored"
      onConfirm={store}
    >
      <Field label="Service">
        <Select name="service">
          {services.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      </Field>
      <Field label="End-user id">
        <Input name="user" required autoComplete="off" autoCapitalize="none" />
      </Field>
      <Field label="Access token">
        <Input name="accessToken" required {...TOKEN} />
      </Field>
      <Field label="Refresh token" hint="Optional, for a service with OAuth.">
        <Input name="refreshToken" {...TOKEN} />
      </Field>
      <Field label="Expires" hint="Optional, in your time zone.">
        <Input name="expiresAt" type="datetime-local" />
      </Field>
    </ConfirmDialog>
  );
}

function DeleteCredential({ id, user, service }: Credential): ReactNode {
  const title = `Delete the ${service} token of ${reveal(user)}`;
  return (
    <ConfirmDialog
      trigger={<IconButton size="sm" icon={Trash2} label={title} />}
      title={`${title}?`}
      description="Their calls will wait for a new one. The token is not revoked at the service."
      action="Delete token"
      danger
      success="Token deleted"
      onConfirm={({ credentials }) => credentials.delete(id)}
    />
  );
}

const COLUMNS: Column<Credential>[] = [
  { header: 'End user', cell: ({ user }) => <Line>{user}</Line> },
  { header: 'Service', cell: ({ service }) => <Line>{service}</Line> },
  {
    header: 'Status',
    className: 'w-24',
    cell: ({ status }) => <Badge tone={TONES[status]}>{formatWord(status)}</Badge>,
  },
  {
    header: 'Refreshes',
    hideOnPhone: true,
    className: 'w-28',
    cell: ({ refreshable }) => (refreshable ? 'Yes' : 'No'),
  },
  { ...timeColumn<Credential>('Stored', ({ storedAt }) => storedAt), hideOnPhone: true },
];
const MANAGER_COLUMNS = [...COLUMNS, actionsColumn<Credential>('w-14', (row) => <DeleteCredential {...row} />)];

function Nothing({ filtered, hasServices }: { filtered: boolean; hasServices: boolean }): ReactNode {
  const advice = hasServices
    ? "Your application stores each end user's token, with PUT /v1/credentials."
    : "Tools can act with each end user's own token. An admin first says where tokens may go, under Services.";
  return (
    <EmptyState icon={UserKey} title={filtered ? 'No credentials match' : 'No credentials'}>
      {filtered ? "Try other filters. An end user's id must be given in full." : advice}
    </EmptyState>
  );
}

export function Credentials(): ReactNode {
  const mayManage = useCan('manageCredentials');
  const services = useResources('services').data?.map(({ name }) => name) ?? [];
  const [user, setUser] = useUrlState('user');
  const [service] = useUrlState('service');
  const filter = { user: user || undefined, service: service || undefined };
  const query = useApiPages(['settings', 'credentials', filter], (api, cursor, signal) =>
    api.GET('/v1/credentials', { params: { query: { ...filter, cursor } }, signal }),
  );
  const toolbar = (
    <>
      <SearchInput label="End-user id" value={user} onChange={setUser} />
      <FilterSelect name="service" options={services} />
    </>
  );
  const hasServices = services.length > 0;
  return (
    <SettingsPage
      title="Credentials"
      actions={mayManage && hasServices && <StoreCredential services={services} />}
      toolbar={toolbar}
    >
      <QueryTable
        primary
        label="Credentials"
        query={query}
        columns={mayManage ? MANAGER_COLUMNS : COLUMNS}
        rowKey={({ id }) => id}
        empty={<Nothing filtered={Boolean(user || service)} hasServices={hasServices} />}
      />
    </SettingsPage>
  );
}
