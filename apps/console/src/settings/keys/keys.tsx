'use client';

import type { Schemas } from '@keelson/sdk';
import { KeyRound, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { IconButton } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { formatWord } from '@/kit/format.ts';
import { reveal } from '@/kit/hidden-characters.ts';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Text } from '@/kit/text.tsx';
import { actionsColumn, timeColumn } from '../columns.tsx';
import { SettingsPage } from '../tabbed-page.tsx';
import { CreateKey } from './create-key.tsx';

type Key = Schemas['Key'];

function Revoke({ id, name }: Key): ReactNode {
  return (
    <ConfirmDialog
      trigger={<IconButton size="sm" icon={Trash2} label={`Revoke ${reveal(name)}`} />}
      title={`Revoke ${reveal(name)}?`}
      description="Whatever uses this key stops working at once. This cannot be undone."
      action="Revoke key"
      danger
      success="Key revoked"
      onConfirm={({ api }) => api.DELETE('/v1/keys/{id}', { params: { path: { id } } })}
    />
  );
}

const Qualified = ({ text, note }: { text: string; note: string | undefined }): ReactNode => (
  <>
    <Text>{text}</Text>
    {note && <p className="text-xs text-muted">{note}</p>}
  </>
);

const limitsOf = ({ agents, tools }: Key): string =>
  [agents && `Only ${agents.join(', ')}`, tools && `Serves ${tools.join(', ')}`].filter(Boolean).join('; ');

const COLUMNS: Column<Key>[] = [
  { header: 'Name', cell: ({ name }) => <Text>{name}</Text> },
  {
    header: 'Role',
    cell: (key) => <Qualified text={formatWord(key.role)} note={limitsOf(key)} />,
  },
  {
    header: 'Owner',
    cell: ({ owner }) => (
      <Qualified text={owner.kind === 'service' ? 'A service' : owner.name} note={owner.groups.join(', ')} />
    ),
  },
  { ...timeColumn<Key>('Created', ({ createdAt }) => createdAt), hideOnPhone: true },
  actionsColumn('w-14', (key) => <Revoke {...key} />),
];

export function Keys(): ReactNode {
  const keys = useApiPages(['settings', 'keys'], (api, cursor, signal) =>
    api.GET('/v1/keys', { params: { query: { cursor } }, signal }),
  );
  const about = useCan('administer')
    ? 'Every key of this tenant that is in force.'
    : 'Your own keys. They act as you, and can do no more than you can.';
  const empty = (
    <EmptyState icon={KeyRound} title="No keys">
      Create one to use the API, the SDK or the command line.
    </EmptyState>
  );
  return (
    <SettingsPage title="Keys" actions={<CreateKey />} toolbar={<p className="text-muted">{about}</p>}>
      <QueryTable primary label="Keys" query={keys} columns={COLUMNS} rowKey={({ id }) => id} empty={empty} />
    </SettingsPage>
  );
}
