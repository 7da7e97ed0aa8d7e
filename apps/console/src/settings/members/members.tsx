'use client';

import type { Schemas } from '@keelson/sdk';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Badge } from '@/kit/badge.tsx';
import { formatWord } from '@/kit/format.ts';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Text } from '@/kit/text.tsx';
import { actionsColumn } from '../columns.tsx';
import { SettingsPage } from '../tabbed-page.tsx';
import { AddMember, MemberActions } from './member-actions.tsx';

type Member = Schemas['Member'];

const COLUMNS: Column<Member>[] = [
  {
    header: 'Member',
    cell: ({ name, email, joined }) => (
      <>
        <Text className="mr-1">{name}</Text> {!joined && <Badge>Not joined</Badge>}
        <p className="text-xs text-muted">{email}</p>
      </>
    ),
  },
  {
    header: 'Role',
    className: 'w-24 md:w-1/3',
    cell: ({ role, groups }) => (
      <>
        {formatWord(role)}
        {groups.length > 0 && <p className="text-xs text-muted">In {groups.join(', ')}</p>}
      </>
    ),
  },
];
const ADMIN_COLUMNS: Column<Member>[] = [...COLUMNS, actionsColumn('w-32', (row) => <MemberActions member={row} />)];

export function Members(): ReactNode {
  const admin = useCan('administer');
  const members = useApiPages(['settings', 'members'], (api, cursor, signal) =>
    api.GET('/v1/members', { params: { query: { cursor } }, signal }),
  );
  const empty = (
    <EmptyState icon={Users} title="No members">
      Add the people who review, build and watch agents.
    </EmptyState>
  );
  const columns = admin ? ADMIN_COLUMNS : COLUMNS;
  return (
    <SettingsPage title="Members" actions={admin && <AddMember />}>
      <QueryTable primary label="Members" query={members} columns={columns} rowKey={({ id }) => id} empty={empty} />
    </SettingsPage>
  );
}
